"""Excel workbooks, each sheet a table of its own."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import openpyxl
from openpyxl.utils.escape import unescape

from pablo.errors import PabloError
from pablo.importer.limits import check_rows, first_columns, within_limit
from pablo.importer.rows import Row, Table
from pablo.importer.separators import split_text
from pablo.polish import say

_EXCEL_ROWS = 1_048_576
_FORMULA_ERRORS = {"#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!"}


def workbook_tables(path: Path) -> list[Table]:
    try:
        sheets = _sheets(path)
    except (PabloError, MemoryError):
        raise
    except Exception:  # openpyxl lets through whatever its zip, XML and number parsers raise.
        raise PabloError(say("files-damaged-workbook")) from None
    if not sheets:
        raise PabloError(say("files-empty"))
    return [replace(_parted(rows), sheet=name if len(sheets) > 1 else "") for name, rows in sheets.items()]


def _sheets(path: Path) -> dict[str, list[Row]]:
    sheets: dict[str, list[Row]] = {}
    # Given a path, openpyxl would judge the file by its name. It warns of styles and extensions that it drops.
    with (
        path.open("rb") as file,
        warnings.catch_warnings(action="ignore"),
        closing(openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)) as workbook,
    ):
        for sheet in workbook.worksheets:
            sheet.reset_dimensions()  # Some programs state a wrong size, and rows past it would be lost.
            if rows := within_limit(_rows(sheet.iter_rows(values_only=True))):
                sheets[sheet.title] = rows
            check_rows(sum(map(len, sheets.values())))
    return sheets


def _rows(values: Iterable[Sequence[object]]) -> Iterator[Row]:
    for number, row in zip(range(1, _EXCEL_ROWS + 1), values, strict=False):
        cells = [_text(value) for value in first_columns(row)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(number, cells)


def _text(value: object) -> str:
    text = "" if value is None or value in _FORMULA_ERRORS else str(value).strip()
    return unescape(text) if "_x" in text else text


def _parted(rows: list[Row]) -> Table:
    """A list pasted into one column is parted like a text file."""
    if any(len(row.filled) > 1 for row in rows):
        return Table(rows)
    table = split_text("\n".join(" ".join(row.filled[0].split()) for row in rows))
    return replace(table, rows=[Row(rows[line - 1].line, cells) for line, cells in table.rows])
