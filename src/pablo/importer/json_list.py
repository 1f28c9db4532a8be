"""JSON files: Pablo's export, or objects that hold words."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, combinations, islice
from typing import Any

from pablo.cards.record import Record
from pablo.errors import PabloError
from pablo.importer.archive import COLUMNS, FORMAT, VERSION, read_card
from pablo.importer.cuts import worth
from pablo.importer.language import support
from pablo.importer.limits import MAX_COLUMNS, check_rows, first_columns, within_limit
from pablo.importer.markup import without_markup
from pablo.importer.pairs import read_tables
from pablo.importer.rows import Row, Side, Table, Tally
from pablo.importer.vocabulary import SIDES, VOCABULARY, language_role, role
from pablo.polish import say

_DEEPEST = 20
_MAP = ("0", "1")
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
            tables: dict[tuple[str, ...], list[Row]] = defaultdict(list)
            for number, entry in enumerate(within_limit(_entries(document)), 1):
                tables[tuple(entry)[:MAX_COLUMNS]].append(Row(number, first_columns([*entry.values()])))
            if any(len(_sides(names)) > 1 for names in tables):
                tables.pop(_MAP, None)  # Beside objects that name their sides, a plain map describes the file.
            if not tables:
                raise PabloError(say("files-foreign-json"))
            read_tables([Table(rows, names) for names, rows in tables.items()], spanish, tally)


def _entries(value: object, listed: bool = False, depth: int = 0) -> Iterator[dict[str, str]]:
    """The objects that hold words, however deep."""
    match value:
        case _ if depth > _DEEPEST:
            return
        case {"fields": list(cells)} | list(cells) if listed and sum(isinstance(cell, str) for cell in cells) > 1:
            yield _texts({f"#{at}": cell for at, cell in enumerate(cells)})  # A row, or the fields of an Anki note.
        case list():
            yield from (entry for item in value for entry in _entries(item, True, depth + 1))
        case dict():
            yield from _from_object(value, listed, depth + 1)


def _from_object(value: dict[str, Any], listed: bool, depth: int) -> Iterable[dict[str, str]]:
    """An object is an entry, a group of entries under a title, or a map from terms to their meanings."""
    fields = _fields(value) if listed else _texts(value)
    inner = {key: item for key, item in value.items() if key not in fields and isinstance(item, dict | list) and item}
    # {"source": "es", "target": "pl"} only describes the file.
    if len(_sides(key for key, text in fields.items() if listed or len(text) > 5 or not language_role(text))) > 1:
        lists = [item for key, item in inner.items() if isinstance(item, list) and role(key) != "example"]
        words = [entry for entry in _entries(lists, depth=depth) if len(_sides(entry)) > 1]
        is_group = words and all(text[:1].isupper() for key, text in fields.items() if role(key) in SIDES)
        return words if is_group else [fields, *words]
    pairs = [dict(zip(_MAP, two, strict=True)) for two in fields.items()]
    own = pairs if inner and any(support(*two) > 0 for two in islice(fields.items(), 20)) else []
    if _are_entries([*inner.values()]):  # As in {"casa": {"pl": …}, "perro": {"pl": …}}.
        return [*own, *({"": key} | _fields(value[key]) for key in inner)]
    if inner:
        # A deck's language is that of its cards.
        language = {key: text for key, text in fields.items() if key in VOCABULARY["language"] and language_role(text)}
        below = (language | entry for item in inner.values() for entry in _entries(item, depth=depth))
        first = [*islice(below, 5)]
        # What lies below an entry may be only its statistics or its conjugation.
        is_word = listed and not (own or any(map(_holds_pair, first))) and _holds_pair(fields)
        return [fields] if is_word else chain(own, first, below)
    is_entry = listed and (len(fields) > 1 or _sides(fields))
    return [fields] if is_entry else pairs


def _holds_pair(entry: dict[str, str]) -> bool:
    return any(worth(two) > 1.3 for two in combinations([*filter(None, entry.values())][:5], 2))


def _fields(entry: dict[str, Any]) -> dict[str, str]:
    """An entry's texts may lie a step deeper, as in {"word": {"text": …}, "translations": [{"pl": …}]}."""
    fields = {key: [text] for key, text in _texts(entry).items()}
    for key, item in entry.items():
        for part in item if isinstance(item, list) and role(key) in ("meaning", "example") else [item]:
            if isinstance(part, dict) and (role(key) == "example" or _sides([key, *part])):
                for name, text in _texts(part).items():
                    fields.setdefault(f"{key} {name}", []).append(text)
    return {name: "\n".join(texts) for name, texts in fields.items()}


def _texts(value: dict[str, Any]) -> dict[str, str]:
    """An object's own texts. A list of them gives a line each, without its numbers, and null an empty one."""
    lists = {key: item if isinstance(item, list) else ["" if item is None else item] for key, item in value.items()}
    lists = {key: [item for item in own if not isinstance(item, int | float)] for key, own in lists.items()}
    return {key: without_markup("\n".join(own)) for key, own in lists.items() if {*map(type, own)} == {str}}


def _are_entries(parts: list[Any]) -> bool:
    """Whether objects that stand under keys each name one side, or are flat and share their field names."""
    if not parts or not all(isinstance(part, dict) for part in parts):
        return False
    flat = not any(isinstance(item, dict | list) for part in parts for item in part.values())
    return (flat and len({*map(frozenset, parts)}) == 1 < len(parts)) or all(len(_sides(_texts(p))) == 1 for p in parts)


def _sides(keys: Iterable[str]) -> set[str | None]:
    return {role(key) for key in keys} & SIDES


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
