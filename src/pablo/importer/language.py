"""What the dictionary makes of a phrase or a pair. Spelling speaks only for the words that it lacks."""

import re
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from operator import gt, sub
from statistics import fmean
from unicodedata import normalize

from pablo.importer.markup import EXAMPLE_MARK, unquoted
from pablo.importer.vocabulary import VOCABULARY
from pablo.spanish.data import DictionaryUnavailable, remembered
from pablo.spanish.forms import lemmas, respell
from pablo.spanish.glosses import check_gloss, overlap
from pablo.spanish.lookup import rank
from pablo.spanish.numbers import spell
from pablo.spanish.polish import base_forms, is_polish, loose_base_forms
from pablo.spanish.spelling import plain

Scores = tuple[float, float]  # As Spanish, and as Polish. Above zero it can be that language, and 1 is certain.

IN_BRACKETS = r"\((?:[^()]|\([^()]*\))*+\)|\[[^\[\]]*\]|\{[^{}]*\}|(?<= )/[^\s/][^/]{0,40}/(?!\w)"
_SPANISH, _POLISH, _EITHER, _UNKNOWN = (1.0, -1.5), (-1.5, 1.0), (0.5, 0.5), 0.1
_COMMON = 8000  # The place, by frequency, past which a Spanish word is rare.
_WORD = re.compile(rf"{IN_BRACKETS}| \+.*|^-\w\w?$|([^\W\d_]+)")  # Asides and "-a" do not count.
_ARTICLE = re.compile(r"(?i)(?:el|la|una?) [a-záéíóúüñ]+\b(?! *[-–=])")
_SIGN = re.compile("[-–—=→] ")
_PARTS = re.compile(r"(?!.*[\"„“«])[^(]*[,;:.•|/–-]")  # A quotation may be in either language.
_SPANISH_HABIT = re.compile(r"^(?:el|la|los|las) |[ñáéíú¿¡vq]|ll|rr|ue|ón\b|(?:[aei]r|rse|[ai]d[oa]|dad)\b")
_POLISH_HABIT = re.compile(r"[ąćęłńśźżwk]|[cs]z|[b-df-hl-np-tz]y|j[^aeiouáéíóú]|[bcfghjmpt]\b|nie\b")
_NOT_SPANISH = re.compile(r"[ąćęłńśźżwkäößàèìòùçãõêâ]|[cs]z|th|sh\b|[gp]h|ou|ing\b|tion|ss|tt|ff|zz")
_NOT_POLISH = re.compile(r"\b(?:el|la) |[ñáéíú¿¡]")


@remembered(8192)
def evidence(term: str, meaning: str) -> float:
    """Up to 1 for each side in its language and 2 for a confirmed meaning. Below 0, a side cannot be right."""
    sides, verdict = (_scores(term, meaning)[0], _scores(meaning, term)[1]), support(term, meaning)
    low, high = sorted(map(fmean, sides))
    if verdict > 0:  # It takes one right word to confirm a side that is half in the other language.
        return low + high + (0.5 if any(min(own) < -1 < max(own) for own in sides) else 2)
    return (low + high) * (0.85 if verdict else 1) if low > 0 else low + high / 3 - 0.4


def at_a_glance(term: str, meaning: str) -> float:
    """Full evidence if spelling alone vouches for a pair, which spares a long list its look-ups."""
    (spanish, not_spanish), (_, polish) = _spelling(term), _spelling(meaning)
    return 4 * (min(spanish, polish) > 0 and spanish + polish > 0.3 > not_spanish and not _SIGN.search(term + meaning))


@remembered(8192)
def support(term: str, meaning: str) -> int:
    """1 if the dictionary confirms the meaning, -1 if it doubts it, and 0 if it cannot tell."""
    given = term[:200], meaning[:200]
    if re.fullmatch(r"[0-9]{1,9}", number := re.sub("[ .]", "", given[1])):
        return int(_plain_words(spell(int(number))) <= _plain_words(term))
    with suppress(DictionaryUnavailable):
        if (verdict := check_gloss(*given).verdict) != "unknown":
            return {"confirmed": 1, "doubted": -1}.get(verdict, 0)
        # People type "alto, alta" for one word, and "zolw" for "żółw".
        mended = given[0].partition(",")[0], re.sub(r"\b[A-Za-z]{3,}\b", lambda own: _with_diacritics(own[0]), given[1])
        return int(mended != given and check_gloss(*mended).verdict == "confirmed")
    return 0


def echo(term: str, meaning: str) -> float:
    """The share of a phrase that its meaning translates word for word, since the dictionary holds no sentences."""
    with suppress(DictionaryUnavailable):
        return overlap(words(term), words(meaning))
    return 0


def language(text: str, other: str = "") -> Scores:
    """The mean of a phrase's words."""
    spanish, polish = _scores(text, other)
    return fmean(spanish), fmean(polish)


def is_mixed(term: str, meaning: str) -> bool:
    """Whether a side of several parts has a word of the other language, which may belong to another pair."""
    sides = enumerate([(term, meaning), (meaning, term)])
    return any(_PARTS.match(text) and min(_scores(text, other)[at]) < -1 for at, (text, other) in sides)


def is_sentence(text: str) -> bool:
    return len(words(text)) > (1 if is_capital(text) else 3)


def is_capital(text: str) -> bool:
    return text.lstrip("¿¡")[:1].isupper()


def is_example(text: str) -> bool:
    is_whole = is_sentence(spanish := spanish_part(text)) or bool(re.match(EXAMPLE_MARK, text))
    return is_whole and " " in spanish and spanish in text and language(spanish)[0] > 0.3


def spanish_part(example: str, term: str = "") -> str:
    """An example without its mark and its translation. A Polish one stays if it has the `term` woven in."""
    example = re.sub(rf"\A{EXAMPLE_MARK}", "", example[:1000])
    parts = [unquoted(part) for part in re.split(r" [-–—/=] |[\t\n|()]|(?<=[.!?…:;”»]) ", example) if part.strip()]
    if len(parts) == 1 and term and term.lower() in example.lower():
        return parts[0]
    # Spelling comes first, which spares a long list its look-ups.
    leans = {part: 1 if gt(*_spelling(part)) else sub(*language(part)) for part in parts}
    spanish = [part for part in parts if leans[part] >= 0 and max(leans.values()) > 0.3]
    return example if spanish == parts and len(parts) > 1 else " ".join(spanish)


def has_form(used: Sequence[str], lemma: str) -> bool:
    with suppress(DictionaryUnavailable):
        return lemma[:3] in (word[:3] for word in used) or any(lemma in lemmas(word) for word in used)
    return False


def is_word(word: str) -> bool:
    with suppress(DictionaryUnavailable):
        return bool(lemmas(word)) or is_polish(word)
    return True


def wordiness(word: str) -> float:
    """1 for a word of the dictionary. It holds no names, so "España" has only its spelling against "Espańa"."""
    return is_word(word) or 0.01 * bool(re.search("ñ[aeiouáéíó]", word))


@remembered(4096)
def words(text: str) -> list[str]:
    found = list(filter(None, _WORD.findall(normalize("NFC", text[:200]).lower())))
    return [word for word in found if len(word) > 1] or [word for word in found if word in "aeiouywz"]


def _plain_words(text: str) -> set[str]:
    return {*map(plain, words(text))}


def _scores(text: str, other: str) -> list[Sequence[float]]:
    """Of each word as Spanish, and as Polish. Those that the `other` side has too, such as paella, belong to both."""
    shared = _plain_words(other)
    scores = [_EITHER if plain(word) in shared else _word(word) for word in words(text)]
    if _ARTICLE.match(text):  # It makes even "el whisky" Spanish.
        scores[:2] = _SPANISH, _SPANISH
    return [*zip(*scores or [(-0.5, _UNKNOWN * text[:1].isdigit())], strict=True)]  # A number is no term.


@remembered(50_000)
def _word(word: str) -> Scores:
    if word in VOCABULARY["little"] or word in VOCABULARY["english"]:
        return _SPANISH if word in VOCABULARY["little"] else (-1.0, -1.0)
    with suppress(DictionaryUnavailable):
        if found := lemmas(word):
            place = min(rank(lemma) or inf for lemma in found)
            if is_polish(word) or (word not in found and loose_base_forms(word)):
                return (0.2, 0.8) if place >= _COMMON else _EITHER if word in base_forms(word) else (0.6, 0.4)
            # It may be a Polish word that is just as rare, or lacks its diacritics.
            is_open = place == inf or (place >= _COMMON and (loose_base_forms(word) or _POLISH_HABIT.search(word)))
            return (1.0, _UNKNOWN) if is_open and not _NOT_POLISH.search(word) else _SPANISH
        is_like_polish = is_polish(word) or (loose_base_forms(word) and not _NOT_POLISH.search(word))
        if is_like_polish or respell(word):  # Either may only lack its diacritics.
            return _SPANISH if not is_like_polish else _EITHER if respell(word) else _POLISH
    return _spelling(word)


def _spelling(text: str) -> Scores:
    text = text[:200].lower()
    as_spanish = -0.5 if _NOT_SPANISH.search(text) else 0.4 if _SPANISH_HABIT.search(text) else _UNKNOWN
    return as_spanish, -0.5 if _NOT_POLISH.search(text) else 0.7 if _POLISH_HABIT.search(text) else _UNKNOWN


@remembered(8192)
def _with_diacritics(word: str) -> str:
    return next((form for form in loose_base_forms(word) if plain(form) == word.lower()), word)
