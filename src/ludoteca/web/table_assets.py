"""Lets a table's page fetch its scripts and styles in few round trips, with no build step."""

import re
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Response

from ludoteca.web.site import STATIC

router = APIRouter(include_in_schema=False)

_STYLES = "site table layout prompt board prose seats history sheet coach people"
_IMPORT = re.compile(r'^(?:import|export \{)[^;]*?"(\.[^"]+)";', re.MULTILINE)


@router.get("/table.css")
def table_styles() -> Response:
    """Serve all of the table's style sheets as one."""
    files = (STATIC / "css" / f"{name}.css" for name in _STYLES.split())
    return Response(b"".join(map(Path.read_bytes, files)), media_type="text/css")


@cache
def modules_of(*entries: str) -> tuple[str, ...]:
    """List the addresses of scripts and all that they import, for a page to ask for at once."""
    found: list[Path] = []
    for entry in entries:
        waiting = [(STATIC / "js" / entry).resolve()]
        for script in waiting:
            if script not in found:
                found.append(script)
                imports = _IMPORT.findall(script.read_text(encoding="utf-8"))
                waiting += [(script.parent / each).resolve() for each in imports]
    return tuple(f"/static/{each.relative_to(STATIC.resolve()).as_posix()}" for each in found)
