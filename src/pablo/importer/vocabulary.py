"""The words in which a list speaks about itself: headers, titles and grammar labels."""

import re
import tomllib
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from unicodedata import normalize

from pablo.spanish.spelling import plain

_DATA = tomllib.loads((files("pablo.importer") / "vocabulary.toml").read_text(encoding="utf-8"))
VOCABULARY = {key: set(words.split()) for key, words in (_DATA["roles"] | _DATA["other-words"]).items()}
SIDES = {"spanish", "polish", "term", "meaning"}
_HEADER_WORDS = set(" ".join(_DATA["roles"].values()).split())
_FLAGS = {ord("🇦") + at: ord("a") + at for at in range(26)}
_WORD, _CAMEL_HUMP = re.compile("[a-z]+"), re.compile("(?<=[a-z])(?=[A-Z])")
_TITLE = re.compile(r"([A-ZŁ]\w+) ((?:nr )?(?:\d|[IVX]+\b))?")
_NOT_A_PHRASE = re.compile(r"\[.*\]|/.*/|https?://.*|(?i:[ABC][12])|\d+|\d+[./-]\d+[./-][\d:.+TZ -]+")


@lru_cache(maxsize=256)
def role(name: str) -> str | None:
    """What a column of this name holds: one of the roles in vocabulary.toml."""
    if name.lower() in VOCABULARY["codes"]:
        return "foreign"
    words = _words(name) - VOCABULARY["fillers"] - VOCABULARY["further"]
    return next((key for key in _DATA["roles"] if words & VOCABULARY[key]), None) if words <= _HEADER_WORDS else None


def language_role(cell: str) -> str | None:
    """The language that a cell names, as "es-MX", "Spanish (Spain)" and a flag do."""
    if len(cell) == 2 and (country := cell.translate(_FLAGS)) != cell:
        return "spanish" if country in VOCABULARY["countries"] else role(country) or "foreign"
    name = re.split("[-_(]", cell.translate(_FLAGS), maxsplit=1)[0].lower()
    return role(name) if role(name) in ("spanish", "polish", "foreign") else None


def is_further(before: str, name: str) -> bool:
    """Whether a column adds to the meanings before it, as "znaczenie 2" and "inne znaczenie" do."""
    is_twin = role(before) == role(name) and name[-1:].isdigit()
    return {role(before), role(name)} <= {"polish", "meaning"} and bool(is_twin or _words(name) & VOCABULARY["further"])


def is_header(names: Sequence[str]) -> bool:
    """It takes two different sides, since "palabra - słowo" is a word to learn."""
    return len({*map(role, names)} & {*SIDES, "foreign"}) > 1 and not all(name[-1:].isdigit() for name in names)


def is_label(cell: str) -> bool:
    """A part of speech, a level, a pronunciation, a link or a date."""
    return bool(_NOT_A_PHRASE.fullmatch(cell)) or set() < _words(cell) <= VOCABULARY["labels"]


def is_title(text: str) -> bool:
    """Whether a line opens as "Lekcja 3" or "Słówka z podróży" do, or is a typed header."""
    start = _TITLE.match(text)
    is_named = start and _words(start[1]) & VOCABULARY["chapters" if start[2] else "lists"]
    names = re.split(" ?[-–—=:→] ?", text[:60])
    return bool(is_named or text.endswith(":") or (role(names[0]) and is_header(names)))


def _words(text: str) -> set[str]:
    return set(_WORD.findall(plain(normalize("NFC", _CAMEL_HUMP.sub(" ", text[:120])).lower())))
