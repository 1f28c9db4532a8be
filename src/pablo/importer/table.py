"""A table as sections, each with its own header, and a section as lines that may hold pairs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice, pairwise, zip_longest

from pablo.importer.columns import Layout, find_layout, language_columns
from pablo.importer.cuts import best_cut, worth
from pablo.importer.delimited import plain_rows
from pablo.importer.lines import read_lines
from pablo.importer.markup import bare
from pablo.importer.rows import Outcome, Row, Table, Trust, spread
from pablo.importer.vocabulary import SIDES, is_header, is_title, language_role, role


def sections(table: Table) -> Iterator[Table]:
    """A table for each header or change of shape, and one of the typed lines around Markdown's tables."""
    (rows, ruled), section = plain_rows(table), replace(table, rows=[])
    if table.glue == "|":
        yield replace(table, rows=[row for row in rows if not row.cells[1:]])
        rows = [row for row in rows if row.cells[1:]]
    rows = _upright(rows)
    languages = language_columns(rows)
    step = min((below.line - row.line for row, below in pairwise(table.rows)), default=1)  # 2 if double-spaced.
    for above, row in pairwise([Row(0, ()), *rows]):
        names = [cell for at, cell in enumerate(row.cells) if cell and at not in languages]  # "Spanish" is data there.
        opens = row.line > above.line + step * (1 + (above.line in ruled)) or not above.filled[1:]
        if names[1:] and _is_header(names, opens, row.line in ruled):
            if row.cells != section.header:
                yield from [] if _is_caption(section) else [section]
                section = replace(table, rows=[], header=row.cells)
        elif opens and table.glue == "|" and len(row.cells) != len(above.cells):
            yield section
            section = replace(table, rows=[row])
        else:
            section.rows.append(row)
    yield section


def _upright(rows: list[Row]) -> list[Row]:
    """A list may run across, with its terms in one row and their meanings in the next."""
    wide = [*islice((row for row in rows if row.filled[2:]), 4)]
    columns = [*zip_longest(*(row.cells for row in wide), fillvalue="")] if 1 < len(wide) < 4 else []
    if sum(worth(own[:2]) > 2 for own in columns[:10] if all(own[:2])) < 3:
        return rows
    return [*(row for row in rows if row not in wide), *(Row(wide[0].line, own) for own in columns if any(own))]


def _is_caption(section: Table) -> bool:
    return not (section.header or section.rows[3:] or any(worth(row.filled) > 1.3 for row in section.rows))


def _is_header(names: list[str], opens: bool, is_ruled: bool) -> bool:
    """It names two sides, or else it opens a table, looks like names and is no pair."""
    if not opens:
        return any(map(role, names[:2])) and is_header(names)
    capitals, roles = all(name[0].isupper() for name in names), [role(name) for name in names if not is_title(name)]
    is_named = is_ruled or (any(roles) if capitals else roles[:1] == ["other"] or not SIDES.isdisjoint(roles[2:]))
    is_no_pair = is_named and max(map(worth, (*combinations(names[:4], 2), *zip(names[:4])))) <= 2
    return is_no_pair or (is_ruled and capitals) or is_header(names)


def read_table(table: Table, stated: int, trust: Trust) -> list[tuple[Row, Outcome]]:
    """What the rows give. The way that the learner `stated`, if any, is a hint unless they insist."""
    full, names = [row for row in table.rows if row.filled[1:]], table.names or table.header
    # A first row that alone has a capital may be a header in unknown words, so it has no say in the layout.
    start = int(not names and [row.filled[0][0].isupper() for row in full[:2]] == [True, False])
    sample, languages = [*full[start:6], *spread(full[6:], 10)], language_columns(full, names)
    # In two columns, a third cell is the rest of a phrase that holds the separator.
    is_narrow = len(names) == 2 if names else 4 * sum(len(row.cells) == 2 for row in sample) >= len(sample)
    glue = table.glue if is_narrow and table.glue not in "\t|" else ""
    layout = find_layout(sample, Row(0, () if trust.insist and is_narrow else names), languages)
    foreign = {r.line: r for r in full for at in languages if language_role(r.cell(at) or "es") not in SIDES}
    found = [(row, cells) for row in table.rows if row.line not in foreign for cells in _lines(row, layout, glue)]
    hint = stated if trust.insist else layout.hint or stated
    outcomes = read_lines([Row(row.line, cells) for row, cells in found], hint, trust)
    return [*zip((row for row, _ in found), outcomes, strict=True), *((r, "other-languages") for r in foreign.values())]


def _lines(row: Row, layout: Layout, glue: str) -> list[Sequence[str]]:
    filled, example, found = row.filled or [""], row.cell(layout.example), list[Sequence[str]]()
    if len(filled) == 1 or (glue and (filled[2:] or (" - " in filled[0] and (0,) not in layout.lists))):
        return [_as_cells(f"{glue} ".join(filled)) if filled[1:] else filled]
    for columns in layout.lists:
        cells = [layout.cell(row, at) for at in columns if row.cell(at).strip("-–—?. ")]
        if len(cells) == len(columns) == 1 and example[-1:] in (".", "!", "?"):
            cells = _as_cells(cells[0])[:2]
        if columns[1:] and cells[1:]:
            cells[1] = "\n".join([cells[1], *filter(None, map(row.cell, layout.more))])
        found += [[*cells, example]] if cells[1:] else [[line] for line in "".join(cells).splitlines()]
    return found or [filled[:1]]


def _as_cells(text: str) -> list[str]:
    cut = best_cut([bare(text)])
    return [*cut.pairs[0][:2][:: cut.way], cut.pairs[0].example] if len(cut.pairs) == 1 else [text]
