"""The notes and review log inside an .apkg or a .colpkg."""

import json
import sqlite3
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from pablo.anki.note import NOTE_TYPE_ID, is_own_type
from pablo.cards.history import Event, Grade, HeadStart, Review
from pablo.cards.record import NEVER
from pablo.errors import PabloError
from pablo.importer.anki_notes import Note, NoteType, chosen_decks, read_notes
from pablo.importer.limits import MAX_COLUMNS, MAX_DATABASE, MEGABYTE, check_rows, check_unpacked
from pablo.importer.markup import without_html
from pablo.importer.rows import Row, Side, Tally
from pablo.importer.sqlite_copy import connect, table_names
from pablo.polish import say

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_TABLES = {"col", "notes", "cards", "revlog"}
_GRADES = dict(enumerate(Grade, 1))
_CRAM, _MANUAL = 3, 4
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_SUSPENDED = -1
_UNKNOWN_TYPE = NoteType("")


def read_package(package: ZipFile, member: str, deck: str | None, spanish: Side | None, tally: Tally) -> None:
    with TemporaryDirectory(prefix="pablo-") as folder:
        try:
            _unpack(package, member, path := Path(folder, "collection"))
            with closing(connect(path)) as db:
                read_collection(db, deck, spanish, tally)
        except (zstd.ZstdError, sqlite3.Error, UnicodeDecodeError):
            raise PabloError(say("files-damaged-deck")) from None


def is_collection(db: sqlite3.Connection) -> bool:
    return _TABLES.issubset(table_names(db))


def read_collection(db: sqlite3.Connection, deck: str | None, spanish: Side | None, tally: Tally) -> None:
    if not is_collection(db):
        raise PabloError(say("files-damaged-deck"))
    try:
        read_notes(_notes(db, deck), spanish, tally)
    # SQLite keeps any value in any column, so damage can show as a value of the wrong type.
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise PabloError(say("files-damaged-deck")) from None


def _unpack(package: ZipFile, member: str, target: Path) -> None:
    check_unpacked(package.getinfo(member).file_size, MAX_DATABASE)
    with package.open(member) as packed, target.open("wb") as out:
        # The zstd frame states no size, so the limit is checked on the way.
        source = zstd.ZstdFile(packed) if member.endswith("b") else packed
        while chunk := source.read(MEGABYTE):
            check_unpacked(out.tell() + len(chunk), MAX_DATABASE)
            out.write(chunk)


def _notes(db: sqlite3.Connection, wanted: str | None) -> Iterator[Note]:
    count = db.execute("SELECT count(*) FROM notes").fetchone()[0]
    check_rows(count)
    if not count:
        return
    types, decks = _current_names(db) if {"notetypes", "fields", "decks"} <= {*table_names(db)} else _legacy_names(db)
    # A card in a filtered deck keeps its home deck in `odid`.
    cards = "SELECT nid, id, CASE WHEN odid THEN odid ELSE did END AS home FROM cards"
    used = {home: decks.get(home, "") for (home,) in db.execute(f"SELECT DISTINCT home FROM ({cards})")}
    chosen = chosen_decks(wanted, set(used.values())) if wanted is not None else set(used.values())
    # The lowest `ord` comes last and stays: one card speaks for its note.
    first_cards = {
        nid: (cid, used[home]) for nid, cid, home in db.execute(f"{cards} ORDER BY ord DESC") if used[home] in chosen
    }
    reviews = _reviews(db, {cid for cid, _ in first_cards.values()})
    suspended = {
        nid for (nid,) in db.execute("SELECT nid FROM cards GROUP BY nid HAVING max(queue <> ?) = 0", [_SUSPENDED])
    }
    notes = db.execute("SELECT id, guid, mid, mod, tags, flds FROM notes ORDER BY id")
    for number, (nid, guid, type_id, changed, tags, fields) in enumerate(notes, 1):
        if wanted is None or nid in first_cards:
            cid, deck = first_cards.pop(nid, (0, ""))
            row = Row(number, [without_html(field) for field in fields.split("\x1f", MAX_COLUMNS)])
            history: tuple[Event, ...] = tuple(reviews.pop(cid, ()))
            changed_at = _EPOCH + timedelta(seconds=changed) if 0 < changed < 2**33 else None
            if nid in suspended:
                history += (HeadStart(history[-1].at if history else changed_at or _EPOCH, 0, NEVER),)
            yield Note(row, types.get(type_id, _UNKNOWN_TYPE), deck, guid, tags, history, changed_at)


def _reviews(db: sqlite3.Connection, cards: set[int]) -> dict[int, list[Review]]:
    """The answers that Anki's own FSRS counts: no manual changes, no cramming, and nothing before a reset."""
    reviews: dict[int, list[Review]] = defaultdict(list)
    log = db.execute("SELECT id, cid, ease, type, factor FROM revlog WHERE id BETWEEN 0 AND 1e13 ORDER BY id")
    for milliseconds, card, ease, kind, factor in log:
        if kind == _MANUAL and not factor:
            reviews.pop(card, None)
        elif card in cards and ease in _GRADES and (kind != _CRAM or factor):
            reviews[card].append(Review(_EPOCH + timedelta(milliseconds=milliseconds), _GRADES[ease]))
    return reviews


def _current_names(db: sqlite3.Connection) -> tuple[dict[int, NoteType], dict[int, str]]:
    fields = defaultdict(list)
    for type_id, name in db.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        fields[type_id].append(name)
    types = {key: _note_type(key, name, fields[key]) for key, name in db.execute("SELECT id, name FROM notetypes")}
    return types, {key: name.replace("\x1f", "::") for key, name in db.execute("SELECT id, name FROM decks")}


def _legacy_names(db: sqlite3.Connection) -> tuple[dict[int, NoteType], dict[int, str]]:
    models, decks = map(json.loads, db.execute("SELECT models, decks FROM col").fetchone())
    types = {
        int(key): _note_type(int(key), model["name"], [field["name"] for field in model["flds"]])
        for key, model in models.items()
    }
    return types, {int(key): deck["name"] for key, deck in decks.items()}


def _note_type(type_id: int, name: str, fields: list[str]) -> NoteType:
    return NoteType(name, tuple(fields), own=type_id == NOTE_TYPE_ID or is_own_type(name))
