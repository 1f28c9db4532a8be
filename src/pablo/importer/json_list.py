"""JSON files: Pablo's export, or objects that hold words."""

import json
import re
from contextlib import suppress
from typing import Any

from pablo.cards.record import Record
from pablo.errors import PabloError
from pablo.importer.archive import COLUMNS, FORMAT, VERSION, read_card
from pablo.importer.json_tables import json_tables
from pablo.importer.limits import check_rows
from pablo.importer.pairs import read_tables
from pablo.importer.rows import Row, Side, Tally
from pablo.polish import say

_JSON_LINES = re.compile(r"\s*\{.*\} *\n\s*\{")
_LINE_BREAK = re.compile(r"(?<=\})(?= *\n\s*\{)")


def read_json(text: str, spanish: Side | None, tally: Tally) -> None:
    if _JSON_LINES.match(text):
        text = "[" + _LINE_BREAK.sub(",", text) + "]"
    try:
        document = json.loads(text, object_hook=_compact)
    except json.JSONDecodeError as error:
        raise PabloError(say("files-damaged-json", line=str(error.lineno))) from None
    except (RecursionError, ValueError):
        raise PabloError(say("files-foreign-json")) from None
    match document:
        case {"format": str(name), "version": int(version)} if name == FORMAT and version > VERSION:
            raise PabloError(say("files-newer-archive"))
        case {"format": str(name), "cards": list(cards)} if name == FORMAT:
            _read_cards(cards, tally)
        case [Record(), *_]:
            _read_cards(document, tally)
        case _:
            if not (tables := json_tables(document)):
                raise PabloError(say("files-foreign-json"))
            read_tables(tables, spanish, tally)


def _compact(value: dict[str, Any]) -> Record | dict[str, Any]:
    """Cards become records while the file is parsed, which takes a fraction of the memory."""
    if len(value) == len(COLUMNS) and "guid" in value:
        with suppress(PabloError):
            return read_card(value)
    return value


def _read_cards(cards: list[Any], tally: Tally) -> None:
    def read(row: Row) -> Record:
        card = cards[row.line - 1]
        if isinstance(card, Record):
            return card
        if not isinstance(card, dict):
            raise PabloError(say("files-row-not-a-card"))
        return read_card(card)

    check_rows(len(cards))
    for number, card in enumerate(cards, 1):
        tally.take(Row(number, _cells(card, ["term", "meaning"])), read)


def _cells(card: object, names: list[str]) -> list[str]:
    values = map(card.get, names) if isinstance(card, dict) else ()
    return [value.strip() if isinstance(value, str) else "" for value in values]
