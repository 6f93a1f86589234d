"""The HTTP API. The browser client makes its moves through it too."""

from ludoteca.web.api import company, opening, playing

ROUTERS = (playing.router, opening.router, company.router)
