"""Lines among their neighbours, which show a list's habits, its headings, and the pairs that take two lines."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from operator import ne
from typing import NamedTuple

from pablo.importer.cuts import NO_FIT, Cut
from pablo.importer.language import is_capital, words
from pablo.importer.markup import EXAMPLE_MARK, bulleted, unquoted
from pablo.importer.rows import Row
from pablo.importer.signs import DASH
from pablo.importer.vocabulary import is_label, is_title, role

SURE = 1.4  # A pair with no more belief than this is saved, but named as one to check.
_PLAIN = 1.6  # The fit from which each side is evidently in its own language.
_PAGE, _MARGIN = 1000, 10  # To spare memory, so many lines are read at a time, with so many more on each side.
Read = Callable[[Sequence[str]], Cut]


class Look(NamedTuple):
    bullet: str
    is_capital: bool
    is_shouted: bool
    sign: str
    way: int


class Line(NamedTuple):
    number: int
    size: int  # 2 for a term with its meaning on the next line.
    text: str
    cut: Cut
    look: Look


def believed(rows: Sequence[Row], read: Read, way: int, untitled: bool) -> Iterator[tuple[Line, float]]:
    """The lines, taken singly or by twos so that the belief in all their pairs is greatest."""
    done = 0
    while done < len(rows):
        top, end = max(0, done - _MARGIN), done + _PAGE
        for line, belief in _steps(rows[top : end + _MARGIN], done - top, read, way, untitled):
            if done < end:
                yield line, belief
                done += line.size


def _steps(rows: Sequence[Row], start: int, read: Read, way: int, untitled: bool) -> Iterator[tuple[Line, float]]:
    ones = [_line(row.line, 1, bullet, row.cells, read) for bullet, row in bulleted(rows)]
    twos: list[Line] = []
    for one, sides in zip(ones, pairwise([*map(_as_one_side, ones), ""]), strict=True):
        is_taken = len(ones) > _PAGE and twos and twos[-1].cut.is_known  # That spares a long list many look-ups.
        twos.append(_line(one.number, 2, one.look.bullet, [""] if is_taken else sides, read))
    best = dict.fromkeys((len(ones), len(ones) + 1), (0.0, 0, 0.0))  # From each line on: the total, and the first step.
    for at in reversed(range(len(ones))):
        single, double = _belief(ones, at, way, untitled), _belief(twos, at, way, untitled)
        best[at] = max((max(0, single) + best[at + 1][0], 1, single), (double + best[at + 2][0], 2, double))
    while start < len(ones):
        _, size, belief = best[start]
        yield (ones, twos)[size - 1][start], belief
        start += size


def _line(number: int, size: int, bullet: str, cells: Sequence[str], read: Read) -> Line:
    text, cut = " - ".join(cells[:2]), read(cells) if all(cells[:2]) else Cut()
    look = Look(bullet, is_capital(text), text.isupper(), cut.sign, cut.way)
    return Line(number, size, text, cut, look)


def _as_one_side(line: Line) -> str:
    is_more = line.cut.is_clear or line.cut.is_known or line.text.count(" ") > 16  # A pair or a paragraph.
    is_example = re.match(EXAMPLE_MARK, line.text)
    return "" if is_more or is_example else re.sub(rf" ?(?:{DASH}|:)[ ?.]*$", "", unquoted(line.text))


def _belief(lines: Sequence[Line], at: int, way: int, untitled: bool) -> float:
    """Above 0, a line is taken to hold its pairs. The numbers were tuned on labelled lists."""
    number, size, text, cut, look = lines[at]
    if not cut.pairs:
        return NO_FIT
    is_cells = (size, cut.sign) == (1, "cell")
    gap = number - lines[at - 1].number if at else 2 - (is_cells and number > 1)  # A header is above it then.
    near = [lines[place] for place in (at - 2 * size, at - size, at + size, at + 2 * size) if 0 <= place < len(lines)]
    kin = [other for other in near if (other.cut.sign, other.cut.way) == (cut.sign, cut.way)]
    habit = max([0, *(other.cut.fit for other in kin if (is_cells and gap == 1) or other.look == look)])
    belief = _by_itself(cut, size) + 0.7 * habit + 1.3 * (cut.way == way)
    if size == 2 or not cut.is_clear:  # Prose has such lines and signs too, so they have to be the list's own.
        belief += 0.5 * max([0, *(other.cut.fit for other in kin)]) + 2 * (cut.way == way) - 2.6 * size
    elif cut.fit > 0 and (habit or untitled or not near):
        belief = max(belief, 0.5)
    if size == 2:  # Blank lines part pairs, and not their sides.
        belief += max(-1, min(1, gap - (lines[at + 1].number - number)))
    if cut.fit < _PLAIN and any(other.cut.is_clear and other.cut.fit <= 0 for other in near):
        belief = min(belief, SURE)  # Beside "caro - barato", "alto - bajo" is all Spanish too.
    if untitled:
        return belief
    contrast, is_named = _contrast(lines, at, gap), is_title(text)
    belief -= contrast / size + 5 * is_named
    return min(belief, SURE) if is_named or contrast > 1 or (gap > 1 and not habit and cut.fit <= 2) else belief


def _by_itself(cut: Cut, size: int) -> float:
    sides = cut.pairs[0][:2]
    belief = cut.score + 1.5 * min(cut.fit, 2) + 2.1 * all(side.endswith((".", "!", "?")) for side in sides) - 6
    if cut.fit <= 2:  # The dictionary does not confirm it, so it may be a label, or prose beside a Spanish word.
        belief -= 3 * any((role(side) or is_label(side)) and not side[-1].isdigit() for side in sides)
        if size == 2 or cut.way < 0:
            belief -= max(0, len(words(sides[1])) - 1.5 * len(words(sides[0])) - 3)
    return belief


def _contrast(lines: Sequence[Line], at: int, gap: int) -> int:
    """A heading has a capital, opens a block, and is unlike the pairs in it."""
    _, size, text, _, look = lines[at]
    if not look.is_capital or text[-1] in ".!?" or (gap == 1 and lines[at - 1].look == look):
        return 0
    below = lines[at + size : at + size + 1]
    return min(gap, 2) * (sum(map(ne, look, below[0].look)) if below and below[0].cut.fit > 0 else 1)
