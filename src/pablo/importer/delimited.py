"""CSV and other tables written as text, with the line that each row starts on."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pablo.anki.markup import plain
from pablo.importer.limits import LONGEST_LINE, first_columns, within_limit
from pablo.importer.markup import HTML, composed, is_comment, without_markup
from pablo.importer.rows import Row, Table

_SEMICOLON = "\ud800"  # Stands in for one. No decoded text holds it.
_RULER = re.compile("[-: +>]+")
_BRACKETS = re.compile(r"(?<=\w) ?\(\w[^()]{0,40}\)")


def delimited(text: str, separator: str) -> list[Row]:
    """The rows that hold anything, with their cells trimmed."""
    lines = text.split("\n")
    try:
        return within_limit(row for row in _rows(lines, separator) if any(row.cells))
    except csv.Error:
        # A quotation mark that is never closed would swallow the rows after it.
        rows = (_row(separator, number, line) for number, line in enumerate(lines, 1))
        return within_limit(row for row in rows if any(row.cells))


def _row(separator: str, number: int, line: str) -> Row:
    try:
        return Row(number, next(_rows([line], separator)).cells)
    except csv.Error:
        return Row(number, [cell.strip() for cell in first_columns(line.split(separator))])


def plain_rows(table: Table) -> tuple[list[Row], set[int]]:
    """Its rows without markup, comments or the tabs that only line words up, and the lines that have a ruler below."""
    cut = ((line, _with_whole_brackets([*map(composed, cells)], table.glue)) for line, cells in table.rows)
    rows = [Row(line, [*map(without_markup, cells)] if cells[1:] else cells) for line, cells in cut]
    if table.glue == "\t" and all(len(row.filled) <= 2 for row in rows):
        rows = [Row(row.line, row.filled) for row in rows]
    rulers = {row.line for row in rows if _RULER.fullmatch("".join(row.cells))}
    ruled = {row.line for row, below in pairwise(rows) if below.line in rulers}
    return [row for row in rows if row.filled and row.line not in rulers and not is_comment(row.filled[0])], ruled


def _with_whole_brackets(cells: Sequence[str], separator: str) -> Sequence[str]:
    """People do not quote a cell for a separator that stands in brackets, as in "nevar (ie; nieva)"."""
    if separator not in (",", ";") or "(" not in (joined := _SEMICOLON.join(cells)):
        return cells
    return _BRACKETS.sub(lambda aside: aside[0].replace(_SEMICOLON, f"{separator} "), joined).split(_SEMICOLON)


def _rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), 2 * LONGEST_LINE))
    ended = (HTML.sub(_uncuttable, line[:LONGEST_LINE].rstrip()) + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, strict=True, skipinitialspace=separator != " ")
    start = 1
    for cells in reader:
        yield Row(start, [cell.strip().replace(_SEMICOLON, ";") for cell in first_columns(cells)])
        start = reader.line_num + 1


def _uncuttable(markup: re.Match[str]) -> str:
    """The semicolons of "&nbsp;" and of a style part no cells. That of "rock&roll;" does."""
    return markup[0].replace(";", _SEMICOLON) if markup[0][0] == "<" or plain(markup[0]) != markup[0] else markup[0]
