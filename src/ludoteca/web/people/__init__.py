"""The pages and routes of players and clubs. All but `GET /api/me` are private to the client."""

from ludoteca.web.people import club_actions, club_pages, me, my_tables, result_actions

ROUTERS = (
    me.router,
    my_tables.router,
    club_pages.router,
    club_actions.router,
    result_actions.router,
)
