"""Building a guide's index: Snowball finds the stems, and BM25 weighs them.

Everything that needs a library is done here, once. The result is plain data, which `ranking.py`
and the browser's `ranking.js` read in the same way.
"""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import bm25s
import snowballstemmer
import yaml

from ludoteca.guides.search.passages import Passage, passages_of
from ludoteca.guides.search.ranking import LONGEST_PHRASE, Index, Vocabulary, words_of
from ludoteca.guides.shelf import Title

# It sets its own level to DEBUG, which would fill the log of whoever calls us.
logging.getLogger("bm25s").setLevel(logging.NOTSET)

_STEMMERS = {"en": "english", "es": "spanish"}
# How many times a word of the title counts.
_TITLE = 2
# A guide is so short that everyday words are rare in it, and would outweigh the game's own terms.
# Each kind has a factor for its weights, and its importance as part of a question.
_GAME_TERM, _PLAIN, _LIGHT = (1.4, 450), (1.0, 250), (0.4, 100)
# A number counts the words that follow it this closely.
_REACH = 2
_K1, _B = 1.0, 0.35
# A rule or a question answers more often than a definition or a card that has the same words.
_WORTH = {
    "rule": 1.15,
    "faq": 1,
    "step": 0.95,
    "facts": 0.8,
    "piece": 0.7,
    "term": 0.7,
    "table": 0.7,
}


class _Language(NamedTuple):
    ignored: frozenset[str]
    light: str
    how_many: list[str]
    numbers: frozenset[str]
    endings: list[str]
    synonyms: list[list[str]]


@cache
def _language(lang: str) -> _Language:
    text = (Path(__file__).parent / f"{lang}.yaml").read_text(encoding="utf-8")
    lists = yaml.load(text, yaml.BaseLoader)
    synonyms = [line.split(",") for line in lists["synonyms"]]
    ignored = frozenset(words_of(lists["ignored"]))
    return _Language(
        ignored,
        lists["light"],
        lists["how-many"].split(),
        frozenset(lists["numbers"].split()),
        lists["endings"].split(),
        synonyms,
    )


def index_of(title: Title, lang: str) -> Index:
    """With the other language's words for the same passages, as far as the guides line up."""
    booklet = title.booklet(lang)
    passages = passages_of(title, lang)
    others = [other for other in title.booklets.values() if other is not booklet]
    terms = [[term.term, *term.also] for term in booklet.guide.glossary]
    vocabularies = []
    for other in others:
        twins = _twins(passages, passages_of(title, other.lang))
        names = [[term.term, *term.also] for term in other.guide.glossary]
        vocabularies.append(_vocabulary(twins, other.lang, names))
    known = {word for vocabulary in vocabularies for word in vocabulary.stems}
    for names_, term in zip(terms, booklet.guide.glossary, strict=True):
        if not known.issuperset(words_of(term.translation)):
            names_.append(term.translation)
    return Index(
        [(passage.title, passage.text, passage.link) for passage in passages],
        [_vocabulary(passages, booklet.lang, terms), *vocabularies],
    )


def _twins(ours: list[Passage], theirs: list[Passage]) -> list[Passage]:
    """Their words for each of our passages. In guides of different shapes only rules have twins."""
    parts: defaultdict[str, list[Passage]] = defaultdict(list)
    for passage in theirs:
        parts[passage.link].append(passage)
    counts, met = Counter(passage.link for passage in ours), Counter[str]()
    twins = []
    for passage in ours:
        found = parts.get(passage.link, [])
        if not found or (counts.keys() != parts.keys() and passage.kind != "rule"):
            twins.append(Passage(passage.kind, "", "", passage.link))
        elif len(found) == counts[passage.link]:
            twins.append(found[met[passage.link]])
        else:
            twins.append(found[0]._replace(text=" ".join(part.text for part in found)))
        met[passage.link] += 1
    return twins


class _Reader:
    """Turns text into terms: its stems, and a number for each set of synonyms that it uses."""

    def __init__(self, lang: str, glossary: list[list[str]]) -> None:
        self.ignored = _language(lang).ignored
        self._lang = lang
        self._stemmer = snowballstemmer.stemmer(_STEMMERS[lang])
        self.stems: dict[str, str] = {}
        self.uses = Counter[str]()
        self.synonyms: defaultdict[str, list[str]] = defaultdict(list)
        for number, names in enumerate([*glossary, *_language(lang).synonyms]):
            for phrase in dict.fromkeys(" ".join(self._stems_of(name)) for name in names):
                if phrase and phrase not in self.ignored:
                    self.synonyms[phrase].append(f"~{number}")

    def _stem(self, word: str) -> str:
        if self._lang != "es":
            return str(self._stemmer.stemWord(word))
        # Without accents, Snowball parts "heroe" from "heroes". It also leaves the ending on a
        # short word that opens with a vowel, so "abre" is lent a consonant to meet "abrir".
        singular = word[:-1] if len(word) > 3 and re.search("(?<!m)os$|[ae]s$", word) else word
        stem = str(self._stemmer.stemWord(singular))
        if stem == singular and word[0] in "aeiou":
            return str(self._stemmer.stemWord(f"b{singular}"))[1:]
        return stem

    def _stems_of(self, text: str) -> list[str]:
        words = words_of(text)
        for word in words:
            if word not in self.stems and word not in self.ignored:
                stem = self._stem(word)
                # "Willing" must not become the "will" that is ignored.
                self.stems[word] = f"{stem}_" if stem in self.ignored else stem
        self.uses.update(words)
        return [self.stems.get(word, word) for word in words]

    def name(self, title: str) -> str:
        """Without the number of copies, as in "Lookout ×3"."""
        stems = self._stems_of(title.partition(" ×")[0])
        return " ".join(stem for stem in stems if stem not in self.ignored)

    def terms(self, text: str) -> Iterator[str]:
        words, stems = words_of(text), self._stems_of(text)
        numbers = _language(self._lang).numbers
        counts = [word.isdigit() or word in numbers for word in words]
        for start, stem in enumerate(stems):
            if stem not in self.ignored:
                yield stem
                if not counts[start] and any(counts[max(0, start - _REACH) : start]):
                    yield f"#{stem}"
            for end in range(start + 1, min(start + LONGEST_PHRASE, len(stems)) + 1):
                yield from self.synonyms.get(" ".join(stems[start:end]), ())


def _vocabulary(passages: list[Passage], lang: str, glossary: list[list[str]]) -> Vocabulary:
    reader = _Reader(lang, glossary)
    documents = [
        [*reader.terms(p.title)] * _TITLE + [*reader.terms(p.text), *reader.terms(p.cues)]
        for p in passages
    ]
    headings = [passage.title for passage in passages if passage.kind == "rule"]
    stress = {stem: _GAME_TERM for text in headings for stem in reader.name(text).split()}
    stress |= dict.fromkeys(reader.terms(_language(lang).light), _LIGHT)
    stress |= {stem: _LIGHT for stem in reader.stems.values() if stem.isdigit()}
    for number, names in enumerate(glossary):
        named = [*reader.terms(names[0])] if len(words_of(names[0])) == 1 else []
        stress |= dict.fromkeys([f"~{number}", *named[:1]], _GAME_TERM)
    weights = _weights(documents, [_WORTH[passage.kind] for passage in passages], stress)
    synonyms = {
        phrase: used
        for phrase, numbers in reader.synonyms.items()
        if (used := [number for number in numbers if number in weights])
    }
    # "How many laps" looks for a number of laps, and for laps in any case.
    for term in weights:
        if term.startswith("#"):
            synonyms |= {f"{word} {term[1:]}": [term] for word in _language(lang).how_many}
    # The commonest word comes first, and so wins among corrections that are equally near.
    stems = {
        word: reader.stems[word] for word, _ in reader.uses.most_common() if word in reader.stems
    }
    endings = _endings(stems.items(), _language(lang).endings)
    titled: defaultdict[str, list[int]] = defaultdict(list)
    for number, passage in enumerate(passages):
        if name := reader.name(passage.title):
            titled[name].append(number)
    return Vocabulary(sorted(reader.ignored), stems, endings, synonyms, weights, titled)


def _weights(
    documents: list[list[str]], worth: list[float], stress: dict[str, tuple[float, int]]
) -> dict[str, list[int]]:
    """In whole hundredths, so that Python and the browser add them up alike."""
    if not any(documents):
        return {}
    ranker = bm25s.BM25(k1=_K1, b=_B)
    ranker.index(documents, create_empty_token=False, show_progress=False)
    scores, rows, starts = (ranker.scores[part].tolist() for part in ("data", "indices", "indptr"))
    weights = {}
    for term, column in sorted(ranker.vocab_dict.items()):
        span = range(starts[column], starts[column + 1])
        boost, importance = stress.get(term, _PLAIN)
        weights[term] = [importance]
        for at in span:
            weights[term] += [rows[at], round(100 * boost * scores[at] * worth[rows[at]])]
    return weights


def _endings(stems: Iterable[tuple[str, str]], usual: list[str]) -> list[str]:
    """What the stemmer cuts off, so that a form that the guide never uses finds its stem."""
    cut = Counter(word.removeprefix(stem) for word, stem in stems if word.startswith(stem))
    return sorted({ending for ending, count in cut.items() if count > 2} | set(usual))
