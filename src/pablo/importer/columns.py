"""The columns of a table. Each one and every two are a candidate, and the dictionary scores them."""

from collections.abc import Sequence
from itertools import chain, pairwise
from statistics import fmean
from typing import NamedTuple

from pablo.importer.cuts import worth
from pablo.importer.language import is_sentence, language
from pablo.importer.markup import bare, without_bullets
from pablo.importer.rows import Row, spread
from pablo.importer.vocabulary import SIDES, VOCABULARY, is_further, is_label, is_title, language_role, role

_REACH = 7  # A term and its meaning are at most so many columns apart.
_ARTICLES = {"el", "la", "el/la", "los", "un", "una"}


class Layout(NamedTuple):
    lists: list[tuple[int, ...]]  # Two columns for each list, or one whose cells are pairs by themselves.
    more: list[int]  # Further meanings, as under "znaczenie 2".
    example: int | None
    hint: int  # The way that the header names.
    nouns: set[int]  # Columns of terms whose articles stand in the column before.

    def cell(self, row: Row, column: int) -> str:
        article = row.cell(column - 1) if column in self.nouns else ""
        text = without_bullets(row.cell(column), column)
        return f"{article} {text}" if article and not text.lower().startswith(f"{article.lower()} ") else text


def language_columns(rows: Sequence[Row], header: Sequence[str] = ()) -> set[int]:
    """Those that name each row's language."""
    sample = [row for row in spread(rows, 20) if row.filled[2:]]
    named = {at: [*filter(None, map(language_role, cells))] for at, cells in _columns(sample).items()}
    is_alone = len(named) == 4 and sum(bool(row.filled[1:]) for row in rows) == 1
    least = 0 if is_alone else 1  # One row may be a header, unless it is Google Translate's.
    found = {at for at, names in named.items() if len(names) > max(least, len(sample) / 2) and {*names} != {"foreign"}}
    return found | {at for at, name in enumerate(header) if name.lower() in VOCABULARY["language"]}


def find_layout(sample: Sequence[Row], names: Row, ignored: set[int]) -> Layout:
    cells = {at: column for at, column in _columns(sample).items() if at not in ignored}
    roles = {at: role(name) for at, name in enumerate(names.cells)}
    more = [at for at, two in enumerate(pairwise(names.cells), 1) if is_further(*two)]
    pool = [at for at in cells if roles.get(at) in (*SIDES, "example", None) and at not in more]
    varied = [at for at in pool if len(cells[at]) < 5 or len({*cells[at]}) > 1]  # One word all the way down is a tag.
    pool = varied if varied[1:] else pool
    lists = _lists(sample, pool, roles)
    used = set(chain(*lists))
    more = [at for at in more if roles[at - 1] in map(roles.get, used)]
    examples = [at for at in roles if roles[at] == "example" and at not in used]
    examples = examples or [at for at in pool if at not in used and not roles.get(at) and _may_be_examples(cells[at])]
    example = max(examples, key=lambda at: sum(language(cell)[0] for cell in cells.get(at, ())), default=None)
    ways = [(roles.get(at) == "spanish") - (roles.get(at) == "polish") for at in (lists or [(0,)])[0]]
    return Layout(sorted(lists), more, example, ways[0] - ways[-1], {at for at in used if _are_nouns(cells, at, used)})


def _are_nouns(cells: dict[int, list[str]], at: int, used: set[int]) -> bool:
    """Whether a Spanish column follows a spare one of articles. "las" alone may be the Polish word."""
    before = {*map(str.lower, cells.get(at - 1, ()))} - {"las"}
    is_after_articles = at - 1 not in used and set() < before <= _ARTICLES
    return is_after_articles and fmean(language(cell)[0] for cell in cells[at]) > 0


def _lists(sample: Sequence[Row], pool: list[int], roles: dict[int, str | None]) -> list[tuple[int, ...]]:
    """The best candidate, and after it those that stand beside it and read well."""
    twos = [(at, other) for place, at in enumerate(pool, 1) for other in pool[place : place + _REACH]]
    scores = {own: _scores(sample, own) for own in (*twos, *zip(pool))}
    totals = {own: sum(scores[own]) + len(sample) * _named({*map(roles.get, own)}) for own in scores}
    lists: list[tuple[int, ...]] = []
    # Of equals, two columns beat one and the left ones win.
    for own in sorted(totals, key=lambda own: sum(own) / 100 - len(own) / 5 - totals[own]):
        is_sound = fmean(scores[own]) > 1.6 and "example" not in map(roles.get, own)
        if all(is_sound and (own[0] > other[-1] or own[-1] < other[0]) for other in lists):
            lists.append(own)
    return lists


def _named(roles: set[str | None]) -> float:
    """What the header counts for in each row. Examples are the list only if nothing else is."""
    return 2.5 if roles == {"spanish", "polish"} else -0.3 if "example" in roles else None not in roles


def _may_be_examples(cells: list[str]) -> bool:
    """The names of chapters are wordy too, but they repeat."""
    is_wordy = fmean(cell.count(" ") > 1 or is_sentence(cell) for cell in cells) > 0.5
    return is_wordy and 2 * len({*cells}) > len(cells) and not is_title(cells[0])


def _columns(rows: Sequence[Row]) -> dict[int, list[str]]:
    width = max((len(row.cells) for row in rows), default=0)
    return {at: cells for at in range(width) if (cells := [row.cell(at) for row in rows if row.cell(at)])}


def _scores(sample: Sequence[Row], columns: tuple[int, ...]) -> list[float]:
    """How well each row reads. A known pair in one cell is likelier, and a label or a sentence less so."""
    scores = []
    for row in sample:
        if all(cells := [bare(row.cell(at).partition("\n")[0]) for at in columns]):
            fit = min(worth(cells), 3)  # All known pairs are equal, so that "tener" is not beaten by "tengo".
            doubts = sum(is_label(cell) + is_sentence(cell) / 4 for cell in cells)
            scores.append(fit and fit + 0.3 * (fit > 2 > len(cells)) - doubts)
    return scores or [0]
