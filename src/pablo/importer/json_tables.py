"""The words in a JSON document of any shape, as a table for each shape of entry."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, combinations, islice
from typing import Any

from pablo.importer.cuts import worth
from pablo.importer.language import support
from pablo.importer.limits import MAX_COLUMNS, first_columns, within_limit
from pablo.importer.markup import without_markup
from pablo.importer.rows import Row, Table
from pablo.importer.vocabulary import SIDES, VOCABULARY, language_role, role

_DEEPEST = 20
_SAMPLE, _TEXTS = 5, 8  # The dictionary is asked about so many items of a list, and so many texts of an item.
_LIKELY = 1.3  # The evidence past which two texts look like a pair.
_MAP, _ODD_MAP = ("0", "1"), ("2", "3")  # Two tables, so that settings are not believed for the words beside them.


def json_tables(document: object) -> list[Table]:
    tables: dict[tuple[str, ...], list[Row]] = defaultdict(list)
    for number, entry in enumerate(within_limit(_entries(document)), 1):
        tables[tuple(entry)[:MAX_COLUMNS]].append(Row(number, first_columns([*entry.values()])))
    if any(len(_sides(names)) > 1 for names in tables):
        # Beside objects that name their sides, a plain map describes the file.
        tables = {names: rows for names, rows in tables.items() if names not in (_MAP, _ODD_MAP)}
    return [Table(rows, names) for names, rows in tables.items()]


def _entries(value: object, listed: bool = False, depth: int = 0) -> Iterator[dict[str, str]]:
    """The objects that hold words, however deep."""
    match value:
        case _ if depth > _DEEPEST:
            return
        case {"fields": list(cells)} | list(cells) if listed and sum(isinstance(cell, str) for cell in cells) > 1:
            yield _texts({f"#{at}": cell for at, cell in enumerate(cells)})  # A row, or the fields of an Anki note.
        case list():
            yield from _from_list(value, depth + 1)
        case dict():
            yield from _from_object(value, listed, depth + 1)


def _from_list(items: list[Any], depth: int) -> Iterable[dict[str, str]]:
    """The entries within the items, unless the items make better pairs with all their parts side by side."""
    found = [_entries(item, True, depth) for item in items[:_SAMPLE]]
    firsts = [[*islice(entries, _TEXTS)] for entries in found]
    if sum(map(_gain, items, firsts)) > 1:
        return map(_flat, items)
    rest = (_entries(item, True, depth) for item in items[_SAMPLE:])
    return chain.from_iterable(chain(map(chain, firsts, found), rest))


def _gain(item: object, entries: list[dict[str, str]]) -> float:
    """How much better an item reads as one entry than as these. A group may have a title in both languages."""
    whole = _flat(item)
    if [[*entry.values()] for entry in entries] == [[*whole.values()]]:
        return 0
    within, title = max(map(_best, entries), default=0), _best(_texts(item)) if isinstance(item, dict) else 0
    return 0 if min(within, title) > _LIKELY else _best(whole) - within


def _flat(item: object) -> dict[str, str]:
    """Each text under the keys on its way that name a role. Several meanings or examples are the lines of one."""
    texts = defaultdict(list)
    for path, text in islice(_leaves(item, ()), MAX_COLUMNS):
        texts[path].append(without_markup(text))
    return {f"{at} {' '.join(filter(role, path))}": "\n".join(texts[path]) for at, path in enumerate(texts)}


def _leaves(value: object, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict | list) and len(path) < _DEEPEST:
        is_one = isinstance(value, list) and path and role(path[-1]) in ("meaning", "example")
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(part, (*path, "" if is_one else str(key)))


def _best(entry: dict[str, str]) -> float:
    """The evidence for the likeliest pair among its texts."""
    texts = [text.partition("\n")[0] for text in entry.values() if text]
    return max(map(worth, combinations(texts[:_TEXTS], 2)), default=0)


def _from_object(value: dict[str, Any], listed: bool, depth: int) -> Iterable[dict[str, str]]:
    """An object is an entry, a group of entries under a title, or a map from terms to their meanings."""
    fields = _fields(value) if listed else _texts(value)
    inner = {key: item for key, item in value.items() if key not in fields and isinstance(item, dict | list) and item}
    # {"source": "es", "target": "pl"} only describes the file.
    if len(_sides(key for key, text in fields.items() if listed or len(text) > 5 or not language_role(text))) > 1:
        lists = [item for key, item in inner.items() if isinstance(item, list) and role(key) != "example"]
        lists = [item for item in lists if any(_sides(path) for path, _ in islice(_leaves(item, ()), MAX_COLUMNS))]
        words = [entry for entry in _entries(lists, depth=depth) if len(_sides(entry)) > 1]
        is_group = words and all(text[:1].isupper() for key, text in fields.items() if role(key) in SIDES)
        return words if is_group else [fields, *words]
    own = _pairs(fields, judged=False) if inner and any(support(*two) > 0 for two in islice(fields.items(), 20)) else []
    if _are_entries([*inner.values()]):  # As in {"casa": {"pl": …}, "perro": {"pl": …}}.
        return [*own, *({"": key} | _fields(value[key]) for key in inner)]
    if inner:
        # A deck's language is that of its cards.
        language = {key: text for key, text in fields.items() if key in VOCABULARY["language"] and language_role(text)}
        return chain(own, (language | entry for item in inner.values() for entry in _entries(item, depth=depth)))
    is_entry = listed and (len(fields) > 1 or _sides(fields))
    return [fields] if is_entry else _pairs(fields, judged=not listed)


def _pairs(fields: dict[str, str], *, judged: bool) -> list[dict[str, str]]:
    sample = [*islice(fields.items(), _TEXTS if judged else 0)]
    names = _ODD_MAP if 2 * sum(worth(two) > _LIKELY for two in sample) < len(sample) else _MAP
    return [dict(zip(names, two, strict=True)) for two in fields.items()]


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
