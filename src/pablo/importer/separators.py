"""From text to a table, in which a typed line is a row of one cell. A sample of the lines votes on the separator."""

import re
from collections import Counter
from statistics import mode

from pablo.importer.cuts import best_cut, worth
from pablo.importer.delimited import delimited
from pablo.importer.language import IN_BRACKETS
from pablo.importer.limits import LONGEST_LINE, MAX_COLUMNS, check_lines, first_columns
from pablo.importer.markup import HTML, bare, markdown_body
from pablo.importer.rows import Row, Table, spread
from pablo.importer.signs import DASH, split
from pablo.importer.vocabulary import is_header, is_label

_COLUMN = f"{DASH}|  "
_BAR = re.compile(r"(?<!\\)\|(?![^\[\]]{0,200}\])")  # Not that of a [[page|link]].
_OUTER_BARS = re.compile(r"\A\s*\|(.*?)\|?\Z")
_NONE = " "  # The vote of a typed line, or of a row between bars.


def split_text(text: str) -> Table:
    check_lines(text)
    if declared := re.match(r'(?i)"?sep=([^\n"])"?[,;\t]*(?=\n)', text):
        return Table(delimited(text[declared.end() :], declared[1]), glue=declared[1])
    if "\n" not in text.strip() and len(re.findall(r",[^\s\d]|\t", text)) > text.strip("; \n").count(";") > 0:
        text = text.replace(";", "\n")  # Quizlet can put a whole set on one line.
    lines = {at: line[:LONGEST_LINE] for at, line in enumerate(markdown_body(text).split("\n"), 1) if line.strip()}
    sample = [lines[at][:1000] for at in (*[*lines][:10], *spread([*lines][10:], 30))]
    if (sign := mode("".join(map(_votes, sample)) or _NONE)) != _NONE:
        # A Markdown table may stand among the rows.
        barred = {at: Row(at, _cells(line, False)) for at, line in lines.items() if line[0] == "|" == line[-1]}
        return Table([barred.get(row.line, row) for row in delimited(text, sign)], glue=sign)
    # Dashes part columns if one of those labels the words or repeats.
    dashed = Counter(cell for line in sample if (cells := split(_COLUMN, bare(line)))[2:] for cell in cells if cell)
    dashes = any(count > 1 or is_label(cell) for cell, count in dashed.items())
    return Table([Row(at, _cells(line, dashes)) for at, line in lines.items()], glue="|")


def _votes(line: str) -> str:
    """A header weighs most, and a separator with a space after it least, since prose has those too."""
    plain = re.sub(rf"{IN_BRACKETS}|(?<=\d),(?=\d)", "", HTML.sub("", line).strip())
    for sign in "\t;,":
        if is_header(cells := plain.split(sign)):
            return sign * 100
        is_tight = re.search(rf"{sign}\S", plain)
        if is_tight or (cells[2:] and not re.search(rf"{DASH}|[|:]|\), |,.*\.$", line)):
            return _NONE * 3 if f'"{sign}' not in line and _is_chain(line) else sign * (3 if is_tight else 1)
    return "|" * 3 if '"|"' in line else _NONE * (3 if worth([bare(line)]) else 1)


def _cells(line: str, dashes: bool) -> list[str]:
    cells = _BAR.split(_OUTER_BARS.sub(r"\1", line), MAX_COLUMNS)
    if dashes and not cells[1:] and (dashed := split(_COLUMN, bare(line)))[2:]:
        cells = first_columns(dashed)
    return [line] if cells[1:] and line[0] != "|" and _is_chain(line[:1000]) else cells


def _is_chain(line: str) -> bool:
    """Whether a line holds several typed pairs. Where they could as well be cells, they have to be known ones."""
    cut = best_cut([bare(line)])
    return sum(all(pair[:2]) for pair in cut.pairs) > 1 and cut.fit > (2.5 if cut.sign in ("cell", "bar") else 1)
