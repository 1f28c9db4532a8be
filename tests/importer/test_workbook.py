import io

import openpyxl
import pytest

from pablo.importer.rows import UnclearColumns


def workbook(**sheets):
    book = openpyxl.Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def test_each_sheet_has_its_own_layout(pairs):
    content = workbook(
        first=[["Moje słówka"], [], [None, "Nr", "Polski", "Hiszpański"], [None, 1, "dom", "casa"]],
        empty=[],
        second=[["el perro", "pies"]],
        pasted=[["el gato - kot"], ["el agua - woda"]],
    )
    assert pairs(content) == [("casa", "dom"), ("el perro", "pies"), ("el gato", "kot"), ("el agua", "woda")]


def test_a_skipped_row_names_its_sheet(read):
    reading = read(workbook(words=[["la casa", "dom"], [], ["el gato", "#N/A"]], notes=[["do powtórki"]]))
    assert [(row.line, row.text) for row in reading.skipped] == [(3, "words: el gato"), (1, "notes: do powtórki")]


def test_the_option_settles_only_the_unclear_sheet(read, pairs):
    content = workbook(clear=[["la casa", "dom"]], unclear=[["radio", "metro"]])
    with pytest.raises(UnclearColumns):
        read(content)
    assert pairs(content, spanish="second") == [("la casa", "dom"), ("metro", "radio")]


def test_words_past_the_last_column_are_reported_once(read):
    row = ["la casa", "dom", *[None] * 100, "el gato", "kot"]
    for content in (workbook(wide=[row, row]), "".join(";".join(cell or "" for cell in row) + "\n" for _ in "12")):
        reading = read(content)
        assert [record.entry.term for record in reading.records] == ["la casa"] * 2
        assert [(own.line, "limit kolumn: 64" in own.reason) for own in reading.skipped] == [(1, True)]
