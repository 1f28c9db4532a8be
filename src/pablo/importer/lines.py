"""What each line of a list gives: pairs, the example of the pair above, or a reason."""

import re
from collections.abc import Sequence
from functools import partial

from pablo.importer.belief import SURE, Line, believed
from pablo.importer.cuts import Cut, Cutter, best_cut
from pablo.importer.language import (
    at_a_glance,
    evidence,
    has_form,
    is_example,
    is_mixed,
    is_sentence,
    spanish_part,
    support,
    words,
)
from pablo.importer.markup import EXAMPLE_MARK
from pablo.importer.rows import Outcome, Pair, Row, Trust, unclear
from pablo.importer.vocabulary import is_title

_STRAY = re.compile(
    r"^[^\w¿¡(\[„“«\"…]|[^\w.!?…)\]”»\"]$"  # An odd sign at one end of a side,
    r"|\([^()]*$|^[^()]*[^(:;]\)"  # half a bracket,
    r"| [-–—=→] (?![^(]*\))"  # or what may be another pair.
)


def read_lines(rows: Sequence[Row], hint: int, trust: Trust) -> list[Outcome]:
    """A row is a typed line, or two cells and an example."""
    sample = rows[: 30 + len(rows) % 2]  # So that it does not end between a term and its meaning.
    way = hint if trust.insist else _way(sample, hint)
    outcomes: list[Outcome] = []
    above, pairs = None, list[Pair]()
    for line, belief in believed(rows, partial(_read, way, trust), way, trust.untitled):
        outcome: Outcome = []
        if above and not pairs[-1].example and _illustrates(line, above, belief > 0):
            pairs[-1] = pairs[-1]._replace(example=spanish_part(line.text))
        elif belief > 0:
            above, pairs = line, [_checked(pair, line.cut, belief) for pair in line.cut.pairs]
            outcome = pairs
        else:
            reason = "one-side" if not line.cut.is_clear else "heading" if line.cut.fit > 0 else "other-languages"
            outcome = [] if is_title(line.text) else reason
            above = above if line.text.endswith((".", ":")) else None  # A remark may stand before an example.
        outcomes += [outcome, []][: line.size]
    return outcomes


def _way(rows: Sequence[Row], hint: int) -> int:
    """1 if Spanish comes first, and -1 if Polish does. The `hint` settles what the words leave open."""
    found = [(line.cut, own) for way in (1, -1) for line, own in believed(rows, Cutter(way).cut, way, True) if own > 0]
    lead = hint + sum(cut.way * belief for cut, belief in found)
    if abs(lead) < 0.25 and len(found) > len(rows):
        for one, other, *_ in (cut.pairs[0] for cut, _ in found):
            if one != other and evidence(other, one) > 0 and support(one, other) < 1:
                raise unclear(one, other)
    return 1 if lead >= 0 else -1


def _read(way: int, trust: Trust, cells: Sequence[str]) -> Cut:
    if trust.hasty and (cut := Cutter(way, at_a_glance).cut(cells)).is_known:
        return cut
    return Cutter(way, lambda *two: max(2, evidence(*two))).cut(cells) if trust.insist else best_cut(cells, way)


def _checked(pair: Pair, cut: Cut, belief: float) -> Pair:
    fits = cut.is_known or (evidence(pair.term, pair.meaning) > 0 and not is_mixed(pair.term, pair.meaning))
    is_sure = belief > SURE and fits and not any(map(_STRAY.search, pair[:2]))
    return pair if is_sure else pair._replace(is_sure=False)


def _illustrates(line: Line, above: Line, is_pair: bool) -> bool:
    """A sentence that is marked as an example, is indented under the pair above, or uses its term."""
    own, upper = line.look, above.look
    is_alike = own == upper or (line.size, own.bullet, own.sign) == (1, upper.bullet, upper.sign)
    if (is_marked := bool(re.match(EXAMPLE_MARK, line.text))) or (is_pair and is_alike):
        return is_marked
    term = above.cut.pairs[-1].term
    used = words(spanish_part(line.text))
    uses = not is_sentence(term) and has_form(used, max(words(term), key=len, default=""))
    is_under = own.bullet == "indent" != upper.bullet
    return ((uses and (is_under or len(used) > 3)) if is_pair else uses or is_under) and is_example(line.text)
