"""Ways in which a request to a table fails, apart from an illegal move."""

from ludoteca.guides.lessons.format import Words
from ludoteca.words.lexicon import Argument


class TableError(Exception):
    """`code` names the message `error-<code>`, which `details` fill in."""

    def __init__(self, code: str, **details: Argument) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class NotFound(TableError):
    pass


class Forbidden(TableError):
    pass


class Conflict(TableError):
    """The table is no longer as the request supposed."""


class Invalid(TableError):
    pass


class TooMany(TableError):
    """A limit has been reached."""


class Unreadable(TableError):
    """A stored table that this version cannot open."""


class Broken(TableError):
    """A game's own code has thrown."""

    def __init__(self, record: str) -> None:
        super().__init__("game-fault", record=record)


class WrongTry(Invalid):
    """A legal move that a lesson does not want. The lesson has the words."""

    def __init__(self, why: Words) -> None:
        super().__init__("wrong-try")
        self.why = why
