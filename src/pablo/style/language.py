"""The packaged facts about Polish and Spanish, and the word forms that follow from them."""

import re
import tomllib
import unicodedata
from functools import lru_cache
from importlib.resources import files
from itertools import groupby

from pablo.style.characters import COMBINING, ZERO_WIDTH

# Neither invisible characters nor left-over markup can break a word in two.
WORD = re.compile(rf"[^\W_]++(?:[{COMBINING}{ZERO_WIDTH}*~`]++[^\W_]++)*+[{COMBINING}]*+")

_SHORTEST_STEM = 3
_LONGEST_WORD = 64


def packaged(name: str) -> str:
    return (files("pablo.style") / "data" / name).read_text(encoding="utf-8")


_FACTS = tomllib.loads(packaged("language.toml"))
LEADING_ABBREVIATIONS = frozenset(_FACTS["leading_abbreviations"].split())
CLOSING_ABBREVIATIONS = frozenset(_FACTS["closing_abbreviations"].split())
DATE_WORDS = frozenset(_FACTS["date_words"].split())
CLAUSE_OPENERS = frozenset(_FACTS["clause_openers"].split())
GLOSS_WORDS = frozenset(_FACTS["gloss_words"].split())
PERSONS = frozenset(_FACTS["persons"].split())
CONJUNCTIONS = frozenset(_FACTS["conjunctions"].split())
SUBORDINATORS = frozenset(_FACTS["subordinators"].split())
CONDITIONS = frozenset(_FACTS["conditions"].split())
NOTE_LABELS = frozenset(_FACTS["note_labels"].split())
CONTRAST_LABELS = frozenset(_FACTS["contrast_labels"].split())
GLOSSING, TASK, _SET_TEXT, CONVERSATION, _SPANISH, _NOT_SPANISH = (
    re.compile("|".join(_FACTS[name].split()), re.IGNORECASE)
    for name in ("glossing", "task", "exercise", "conversation", "spanish", "not_spanish")
)
EXERCISE = re.compile(f"{TASK.pattern}|{_SET_TEXT.pattern}", re.IGNORECASE)
PERSONAL = re.compile(rf"\b(?:{'|'.join(_FACTS['personal'].split())})\b", re.IGNORECASE)
_ENDINGS = frozenset(_FACTS["endings"].split())
_ALTERNATIONS: dict[str, str] = _FACTS["alternations"]
_LONGEST_ENDING = max(map(len, _ENDINGS))


@lru_cache(maxsize=2048)
def folded(word: str) -> str:
    """The word's letters and digits, without case or diacritics."""
    if not word.isascii():
        # Unicode does not count the stroke as a diacritic.
        word = unicodedata.normalize("NFKD", "".join(filter(str.isalnum, word))[:_LONGEST_WORD])
    letters = word.casefold().replace("ł", "l")
    return letters if letters.isalnum() else "".join(filter(str.isalnum, letters))


def stems(word: str) -> set[str]:
    """Every stem that a folded word might have. Two forms of one word have a stem in common."""
    found = {word}
    for cut in range(max(len(word) - _LONGEST_ENDING, 1), len(word)):
        ending = word[cut:]
        if cut >= _SHORTEST_STEM and ending in _ENDINGS:
            found.add(word[:cut])
        if ending in _ALTERNATIONS and len(word) > _SHORTEST_STEM:
            found.add(word[:cut] + _ALTERNATIONS[ending])
    prefix: str = _FACTS["superlative_prefix"]
    if word.startswith(prefix):
        found |= {stem.removeprefix(prefix) for stem in found if len(stem) >= len(prefix) + _SHORTEST_STEM}
    return found


def spanish_words(text: str) -> int:
    """How many words stand in stretches of Spanish. A name in a Polish sentence is no such stretch."""
    runs = (list(run) for possible, run in groupby(WORD.findall(text), _may_be_spanish) if possible)
    return sum(
        len(run)
        for run in runs
        if any(_SPANISH.search(word) for word in run if word.islower() or text.lstrip("¿¡").startswith(word))
    )


def is_spanish(text: str, *, surely: bool = True) -> bool:
    """Whether no word but a name speaks against it and, if `surely`, some word for it."""
    words = WORD.findall(text)
    possible = bool(words) and all(
        _may_be_spanish(word) or (place and word.istitle()) for place, word in enumerate(words)
    )
    return possible and (not surely or "¿" in text or "¡" in text or any(map(_SPANISH.search, words)))


@lru_cache(maxsize=2048)
def _may_be_spanish(word: str) -> bool:
    return not _NOT_SPANISH.search(word)
