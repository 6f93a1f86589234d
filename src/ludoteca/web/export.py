"""The catalogue and the guides as plain files, which work from any path of any web server."""

import posixpath
import re
import shutil
from pathlib import Path
from urllib.parse import quote, urlsplit

from ludoteca.guides.shelf import Shelf
from ludoteca.web.bundles import Edition, assets_of, is_page
from ludoteca.web.site import STATIC, templates
from ludoteca.words import LANGUAGES

# The list of what an export wrote, so that the next one can tell our files from the host's.
_LEDGER = ".ludoteca-export"
_LINK = re.compile(r'\b(href|src|data-index|data-keep)="(/(?!/)[^"#?]*)')


class _Static(Edition):
    served = False

    def __init__(self, shelf: Shelf, url: str) -> None:
        super().__init__(shelf)
        self.url = url

    def address(self, path: str) -> str:
        """A page is a folder with an index, which every web server can show."""
        return f"{path.strip('/')}/".lstrip("/") if is_page(path) else path.removeprefix("/")

    def relative(self, html: str, path: str) -> str:
        here = "/" + self.address(path)

        def link(found: re.Match[str]) -> str:
            target = posixpath.relpath(found[2], here) + "/" * is_page(found[2])
            return f'{found[1]}="{target}'

        return _LINK.sub(link, html)


def _site_url(url: str) -> str:
    parts = urlsplit(url)
    if url and (
        parts.scheme not in ("http", "https") or not parts.netloc or re.search("[?# ]", url)
    ):
        raise ValueError(
            f"The site's address is written like https://example.org/games, not {url!r}."
        )
    return url.rstrip("/")


def _earlier(folder: Path) -> set[Path]:
    """The files of an earlier export. Nothing else is ever replaced or removed."""
    if not (folder / _LEDGER).is_file():
        return set()
    names = (folder / _LEDGER).read_text(encoding="utf-8").splitlines()
    files = (folder / name for name in names if name)
    return {file for file in files if file.resolve().is_relative_to(folder.resolve())}


def _files(shelf: Shelf, edition: _Static) -> dict[str, str | Path]:
    """By name, the text of each file or the file to copy."""
    texts = {"/": templates().get_template("languages.html").render(site_url=edition.url)}
    for lang in LANGUAGES:
        texts |= edition.catalogue(lang)
        texts[f"/{lang}/about"] = edition.page("about.html", lang, f"/{lang}/about", {})
        for title in shelf.titles.values():
            texts |= edition.guide(title, lang)
    pages = {path: text for path, text in texts.items() if is_page(path)}
    files: dict[str, str | Path] = {"sw.js": STATIC / "sw.js"}
    files |= {f"static/{icon.name}": icon for icon in STATIC.glob("icon-*.png")}
    for path, text in texts.items():
        if path in pages:
            files[f"{edition.address(path)}index.html"] = edition.relative(text, path)
        else:
            files[edition.address(path)] = text
    images = {image.name: image for image in shelf.images()}
    for path in assets_of(pages.values()):
        kind, _, name = path[1:].partition("/")
        if kind == "static" or name in images:
            files[path[1:]] = STATIC / name if kind == "static" else images[name].content
    files["sitemap.xml"] = _sitemap(edition, [path for path in pages if path != "/"])
    return files


def _sitemap(edition: _Static, paths: list[str]) -> str:
    """Each page, with its address in every language that has it."""
    versions: dict[str, dict[str, str]] = {}
    for path in paths:
        lang, _, place = path[1:].partition("/")
        if place != "offline":
            address = quote(edition.address(path))
            versions.setdefault(place, {})[lang] = f"{edition.url}/{address}".lstrip("/")
    return templates().get_template("sitemap.xml").render(pages=versions.values())


def export(shelf: Shelf, folder: Path, url: str = "") -> int:
    """Write the site and count its pages. A ValueError comes before anything is written."""
    edition = _Static(shelf, _site_url(url))
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file, not a folder.")
    earlier = _earlier(folder)
    files = {folder / name: content for name, content in _files(shelf, edition).items()}
    if taken := [file for file in files if file.exists() and file not in earlier]:
        raise ValueError(f"{taken[0]} is not from an earlier export, and would be replaced.")

    def note(written: set[Path]) -> None:
        names = sorted(file.relative_to(folder).as_posix() for file in written)
        (folder / _LEDGER).write_text("\n".join(names) + "\n", encoding="utf-8")

    folder.mkdir(parents=True, exist_ok=True)
    # Noted first, so that an export that is cut short can be run again.
    note(earlier | set(files))
    for file, content in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            shutil.copyfile(content, file)
        else:
            file.write_text(content, encoding="utf-8", newline="\n")
    for file in earlier - set(files):
        file.unlink(missing_ok=True)
    note(set(files))
    return sum(file.suffix == ".html" for file in files)
