"""Where Pablo does not speak for himself: text that is translated, quoted, said in a scene or set as an exercise."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import Literal

from pablo.style.classifier import content_words, judge
from pablo.style.cues import cues
from pablo.style.edits import coverage
from pablo.style.language import (
    CONVERSATION,
    EXERCISE,
    GLOSSING,
    NOTE_LABELS,
    PERSONAL,
    TASK,
    WORD,
    folded,
    is_spanish,
    spanish_words,
)
from pablo.style.prose import Prose
from pablo.style.sentences import BULLET, Sentence

Setting = Literal["fact", "talk", "speech"]

_KINDS = ("term", "meaning", "code", "pre", "table", "correction", "spoiler", "strikethrough")
_QUOTATION = re.compile(
    r"""[„“"«][^„“”"«»\n]{1,400}+[”"»“]|»\w[^«»\n]{1,400}+(?<! )«"""
    r"""|(?<!\w)['‘‚][^'‘’\n]{1,200}+['’](?!\w)"""
)
_LINE = re.compile(r"\S[^\n]*+")
_SPEAKER = re.compile(r"(?:[-•] )?([^\W\d]++)(?: \([^()\n]{1,40}+\))?: (?![a-ząćęłńóśźż])")
_DIALOGUE = re.compile(r"^-.*+", re.MULTILINE)
_NEXT_TURN = re.compile(r"[.?!…] - ")
_EARSHOT = 3  # Sentences on either side.
_TRANSLATE = re.compile(r"przet[łl]umacz", re.IGNORECASE)
_ITEM = re.compile(r"(?:\d{1,3}|[A-Ha-h])[.)] |\d{1,2}[a-h]\b|[✅❌✔✘✓✗]")
_SAY_THIS = re.compile(
    r"(?i)\b(?:t[oe]|zdani[ea]|powie(?:sz|dz|dzieć))(?: będzie| brzmi)? (?:po hiszpańsku|na hiszpański)[.?!]$"
)
_SENTENCE_END = re.compile(r"[.?!…] ")
_GAP = re.compile(r"__|\.{4}|……")


class Passage:
    """A text with its sentences, which are known by their numbers."""

    def __init__(self, prose: Prose, sentences: Sequence[Sentence]) -> None:
        self.text, self.sentences, self._prose = prose.text, sentences, prose
        self.bold = coverage(prose, "bold", "heading")
        self.set_off = coverage(prose, "italic", "quote")
        # A long sentence may be asked about many times.
        self.setting, self._voice, self._is_lesson = cache(self._setting), cache(self._heard), cache(self._explains)

    def sentence(self, number: int) -> str:
        return self.text[slice(*self.sentences[number][:2])] if 0 <= number < len(self.sentences) else ""

    def rest(self, number: int, start: int) -> str:
        return self.text[start : self.sentences[number].end].strip()

    def is_own(self, number: int, start: int, end: int) -> bool:
        """Whether Pablo says this part of a sentence for himself."""
        return not (self._is_lesson(number) or self.quotes(start, end) or self._cited[start])

    def _explains(self, number: int) -> bool:
        return self.teaches(number) or self.translates(number)

    def quotes(self, start: int, end: int) -> bool:
        """Whether any of the stretch is in a mark, in quotation marks, in an exercise or in a speaker's line."""
        return self._quoted.find(1, start, end) >= 0

    def is_dialogue(self, at: int) -> bool:
        return bool(self._dialogue[at])

    def _setting(self, number: int) -> Setting:
        """Pablo's clickbait sells a fact. A character's words stand among others in the first or second person."""
        start, end, _ = self.sentences[number]
        near = range(max(number - _EARSHOT, 0), min(number + _EARSHOT + 1, len(self.sentences)))
        heard = [self._voice(n) for n in near if self.text.find("\n", *sorted((start, self.sentences[n].start))) < 0]
        if "speech" in heard or _NEXT_TURN.search(self.text, max(start - 2, 0), end + 3):
            return "speech"
        # A line that is set apart is the author's. A draft must not show what the sentences to come would condemn.
        if len(heard) == 1 < len(near) or (self._prose.unfinished and number + _EARSHOT > near[-1]):
            return "fact"
        is_beside_fact = any(self._voice(other) == "fact" for other in near if abs(other - number) == 1)
        return "fact" if is_beside_fact and heard.count("talk") < max(heard.count("fact"), 1) else "talk"

    def _heard(self, number: int) -> Setting | None:
        """None for a sentence that is under suspicion itself, or too short to tell."""
        text = self.sentence(number)
        if self.teaches(number):
            return "fact"
        if " " not in text or judge("teaser", text).margin > 0:
            return None
        if PERSONAL.search(text):
            return "speech"
        if CONVERSATION.search(text):  # "Chcesz przykład?" is the teacher's own voice.
            return None if any(cue.kind == "teaching" for cue in cues(text)) else "talk"
        return "fact" if content_words(text) > 1 else None

    def teaches(self, number: int) -> bool:
        """Whether the sentence holds Spanish, tells what something means, or has a gap to fill."""
        text = self.sentence(number)
        return bool(spanish_words(text) or GLOSSING.search(text) or _GAP.search(text))

    def translates(self, number: int) -> bool:
        """Whether about as much Spanish stands in the sentence, ends the one before it or makes up the one after."""
        before, own, after = (self.sentence(number + step) for step in (-1, 0, 1))
        length, inside = len(WORD.findall(own)), spanish_words(own)
        is_set = _TRANSLATE.search(before) or _SAY_THIS.search(before) or _SAY_THIS.search(after)
        if is_set or (inside >= 3 and 3 * inside >= length):
            return True
        # A closing bracket ends a marked word's meaning, so that word has its translation already.
        ends_in_spanish = is_spanish(" ".join(before.split()[-2:]), surely=False) and ")" not in before[-2:]
        return (ends_in_spanish and _alike(spanish_words(before), length) and self._adjoin(number - 1)) or (
            is_spanish(after) and _alike(spanish_words(after), length) and self._adjoin(number)
        )

    def _adjoin(self, number: int) -> bool:
        """Whether the sentence and the next are in one paragraph."""
        return self.text.count("\n", self.sentences[number].end, self.sentences[number + 1].start) < 2

    # Most answers hold nothing suspect, and so are never searched for these.
    @cached_property
    def _quoted(self) -> bytearray:
        quotations = (found.span() for found in _QUOTATION.finditer(self.text))
        return _covered(coverage(self._prose, *_KINDS), (*quotations, *_set_text(self.text)))

    @cached_property
    def _cited(self) -> bytearray:
        return _covered(bytearray(len(self.text)), _cited_lines(self.text, self._prose.unfinished))

    @cached_property
    def _dialogue(self) -> bytearray:
        return _covered(bytearray(len(self.text)), (found.span() for found in _DIALOGUE.finditer(self.text)))


def _lines(text: str) -> Iterator[tuple[re.Match[str], str, bool]]:
    """Each line with the one before it, and whether it opens a paragraph."""
    previous, last_end = "", 0
    for found in _LINE.finditer(text):
        yield found, previous, text.count("\n", last_end, found.start()) > 1
        previous, last_end = found[0], found.end()


def _set_text(text: str) -> Iterator[tuple[int, int]]:
    """Exercises, examples, speakers' lines, and lines that translate the one above."""
    in_exercise = awaited = False
    for found, previous, new_paragraph in _lines(text):
        line, (start, end) = found[0], found.span()
        in_exercise = awaited or (in_exercise and (not new_paragraph or bool(BULLET.match(line))))
        head, colon, rest = line.partition(":")
        if in_exercise or (_alike(len(previous), len(line)) and is_spanish(previous) and not is_spanish(line)):
            yield start, end
        elif rest and (EXERCISE.search(_last_sentence(head)) or _is_speaker(line)):
            yield start + len(head + colon), end
        # An instruction is followed by its items, and a heading or a colon by what it names.
        follows = line[-1] not in ".!?" or BULLET.match(text[end : end + 9].lstrip())
        awaited = bool(follows and EXERCISE.search(_last_sentence(line)) and (line[-1] in ":." or not colon))


def _cited_lines(text: str, is_draft: bool) -> Iterator[tuple[int, int]]:
    """Lines that are the point, however little they say. Unlike set text, they may lose a label or a lead-in.

    They are the paragraph after a task that has no text of its own, and lone sentences that are numbered or
    stand under a colon, unless the list is one of facts.
    """
    is_announced = is_set = False
    for found, previous, new_paragraph in _lines(text):
        line, item = found[0], _ITEM.match(found[0])
        if new_paragraph:
            is_announced = is_set = False
        is_announced, is_set = is_announced or previous.endswith(":"), is_set or _is_bare_task(previous)
        may_grow = is_draft and found.end() == len(text)
        is_lone = not (may_grow or _SENTENCE_END.search(line, item.end() if item else 0))
        if is_set or (is_lone and (item or is_announced) and not _is_fact(previous)):
            yield found.span()


def _is_fact(line: str) -> bool:
    return not line.endswith(":") and content_words(line) > 3


def _is_bare_task(line: str) -> bool:
    return bool(TASK.search(line)) and not (line.partition(":")[2] or _QUOTATION.search(line) or "(" in line)


def _last_sentence(line: str) -> str:
    return line.rpartition(". ")[2]


def _is_speaker(line: str) -> bool:
    speaker = _SPEAKER.match(line)
    return (
        speaker is not None
        and speaker[1][0].isupper()
        and folded(speaker[1]) not in NOTE_LABELS
        and judge("label", speaker[1]).margin <= 0
    )


def _alike(one: int, other: int) -> bool:
    """Whether one length could be a translation of the other."""
    return one > 0 and 2 * one >= other and one <= 3 * other


def _covered(covered: bytearray, stretches: Iterable[tuple[int, int]]) -> bytearray:
    for start, end in stretches:
        covered[start:end] = b"\1" * (end - start)
    return covered
