"""Loading and formatting Fluent messages."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource

# Each language under its own name.
LANGUAGES = {"en": "English", "es": "Español"}

_COMMON = Path(__file__).parent

# Before an i sound, Spanish turns "y" into "e".
_BEFORE_I = re.compile(r"h?[ií](?![aeoáéó])", re.IGNORECASE)

Argument = int | float | str


def check_language(lang: str) -> str:
    """The language that a tag such as "es-MX" stands for."""
    primary = str(lang).replace("_", "-").partition("-")[0].lower()
    if primary not in LANGUAGES:
        raise ValueError(f"Ludoteca speaks {' and '.join(LANGUAGES)}, not {lang!r}.")
    return primary


@cache
def _bundle(folder: Path, lang: str) -> FluentBundle:
    bundle = FluentBundle([lang], use_isolating=False)
    for source in (_COMMON, folder):
        for file in sorted(source.glob(f"*{lang}.ftl")):
            text = file.read_text(encoding="utf-8")
            bundle.add_resource(FluentResource(text), allow_overrides=True)
    return bundle


# Formatting takes about 25 µs, and a scene asks for the same hundred messages at every move.
@lru_cache(maxsize=20_000)
def _format(bundle: FluentBundle, key: str, arguments: tuple[tuple[str, Argument], ...]) -> str:
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(arguments))
    if errors:
        raise LookupError(f"Message {key!r}: {errors[0]}")
    return str(text)


class Say:
    """Messages in one language, for readers who know the seats by these names."""

    def __init__(self, bundle: FluentBundle, lang: str, names: Sequence[str]) -> None:
        self._bundle = bundle
        self._names = names
        self.lang = lang

    def __call__(self, key: str, /, **arguments: Argument) -> str:
        return _format(self._bundle, key, tuple(arguments.items()))

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def role(self, seat: int) -> str:
        """What the game calls a seat."""
        key = f"seat-{seat}"
        return self(key) if self.has(key) else self("seat", number=seat + 1)

    def name(self, seat: int) -> str:
        return (self._names[seat] if seat < len(self._names) else "") or self.role(seat)

    def all_of(self, things: Iterable[str]) -> str:
        names = list(things)
        if self.lang == "es" and len(names) > 1 and _BEFORE_I.match(names[-1]):
            return f"{', '.join(names[:-1])} e {names[-1]}"
        return format_list(names, locale=self.lang) or self("none")

    def one_of(self, things: Iterable[str]) -> str:
        return format_list(list(things), "or", locale=self.lang)


class Lexicon:
    """A folder of `<lang>.ftl` and `<topic>.<lang>.ftl` files, over the words that all share."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def say(self, lang: str, names: Sequence[str] = ()) -> Say:
        lang = check_language(lang)
        return Say(_bundle(self.folder, lang), lang, names)
