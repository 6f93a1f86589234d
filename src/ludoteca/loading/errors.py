"""Placing an exception at a line of a game's own code."""

import sysconfig
import traceback
from pathlib import Path

from ludoteca.files.faults import Fault

_PACKAGE = Path(__file__).parent.parent
_STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib"))


def fault_of(error: BaseException, file: Path, line: int = 1) -> Fault:
    """Return an error at the last line of the game's that it passed, or else at `file`."""
    if isinstance(error, SyntaxError) and error.filename and Path(error.filename).is_file():
        return Fault(Path(error.filename), error.lineno or 1, f"SyntaxError: {error.msg}")
    for frame in traceback.extract_tb(error.__traceback__):
        if _is_game_code(Path(frame.filename), file):
            file, line = Path(frame.filename), frame.lineno or 1
    return Fault(file, line, f"{type(error).__name__}: {error}".removesuffix(": "))


def _is_game_code(source: Path, known: Path) -> bool:
    """Tell whether a file is a game's, given one that is, and not Ludoteca's or a library's."""
    if source.is_relative_to(known.parent):
        return source.is_file() and known.is_file()
    is_library = "site-packages" in source.parts or any(
        map(source.is_relative_to, (_PACKAGE, _STANDARD_LIBRARY))
    )
    return source.is_absolute() and not is_library
