"""Any file that a learner brings, told apart by its content."""

import re
import zlib
from collections.abc import Callable
from datetime import datetime
from lzma import LZMAError
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from pablo.cards.record import Reading
from pablo.decoding import NotText, decode
from pablo.errors import PabloError
from pablo.importer import limits
from pablo.importer.anki_text import is_text_export, read_text_export
from pablo.importer.json_list import read_json
from pablo.importer.language import wordiness
from pablo.importer.pairs import read_tables
from pablo.importer.rows import Side, Tally, excerpt
from pablo.importer.separators import split_text
from pablo.polish import say

# Newer packages also hold a `collection.anki2`, whose one note only asks to update Anki.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_WRONG_KINDS = {
    "pdf": rb"%PDF-",
    "image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP|....ftyp(?:hei|mif|avif)",
    "recording": rb"OggS\x00|ID3[\x02-\x04]|fLaC|RIFF....(?:WAVE|AVI )|\x00...ftyp|\x1aE\xdf\xa3",
    "office": rb"\xd0\xcf\x11\xe0",
    "document": rb"\{\\rtf",
    "archive": rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd",
}
_WRONG_MEMBERS = {
    "word/document.xml": "document",
    "xl/workbook.bin": "spreadsheet",
    "Index/Document.iwa": "spreadsheet",
}
_MARKUP = re.compile(r"\s*<(?:!doctype|html|\?xml|meta)\b", re.IGNORECASE)
_FENCE = re.compile(r"^```[a-z]{0,10}$", re.MULTILINE)  # It comes along with text copied from a chatbot.
# A note that opens with a [[link]] is no array.
_JSON = re.compile(r'\s*(?:(?://|#)[^\n]*+\s*)?(?:\{\s*["}]|(?!\[\[[^\[\]"]+\]\]\s*[^\s,\]])\[\s*[\[\]{"])')


def read_file(
    path: Path,
    *,
    now: datetime,
    spanish: Side | None = None,
    deck: str | None = None,
    progress: Callable[[int], None] | None = None,
) -> Reading:
    """All the cards of a file, duplicates included, or a `PabloError` that says why it cannot be read."""
    tally, name = Tally(progress), excerpt(path.name or str(path))
    try:
        if not path.is_file():
            raise PabloError(say("files-not-a-file" if path.exists() else "files-missing", name=name))
        limits.check_size(path.stat().st_size, limits.MAX_FILE)
        with path.open("rb") as file:
            head = file.read(16)
        if head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            _read_zip(path, deck, spanish, tally)
        elif head == b"SQLite format 3\0":
            _read_sqlite(path, now, deck, spanish, tally)
        elif kind := next((kind for kind, start in _WRONG_KINDS.items() if re.match(start, head, re.DOTALL)), None):
            raise PabloError(say("files-wrong-kind", kind=kind))
        else:
            _read_text(path, deck, spanish, tally)
    except OSError as error:
        raise PabloError(say("files-unreadable", name=name, cause=error.strerror or str(error))) from None
    return tally.reading


def _read_zip(path: Path, deck: str | None, spanish: Side | None, tally: Tally) -> None:
    try:
        with ZipFile(path) as archive:
            members = set(archive.namelist())
            if any(member.flag_bits & 1 for member in archive.infolist()):
                raise PabloError(say("files-locked-zip"))
            if any(member.header_offset < 0 for member in archive.infolist()):
                raise BadZipFile
            if collection := next((name for name in _COLLECTIONS if name in members), None):
                from pablo.importer.anki_deck import read_package

                return read_package(archive, collection, deck, spanish, tally)
            if "xl/workbook.xml" not in members:
                raise PabloError(say("files-wrong-kind", kind=_zip_kind(archive)))
            unpacked = sum(member.file_size for member in archive.infolist() if "/media/" not in member.filename)
    except (BadZipFile, zlib.error, LZMAError, EOFError, NotImplementedError, UnicodeDecodeError):
        raise PabloError(say("files-damaged-zip")) from None
    _refuse_deck(deck)
    limits.check_unpacked(unpacked, limits.MAX_TEXT)
    from pablo.importer.workbook import workbook_tables

    return read_tables(workbook_tables(path), spanish, tally)


def _zip_kind(archive: ZipFile) -> str:
    members = archive.namelist()
    if "mimetype" in members:
        with archive.open("mimetype") as mimetype:
            return "spreadsheet" if b"spreadsheet" in mimetype.read(100) else "document"
    return next((kind for member, kind in _WRONG_MEMBERS.items() if member in members), "archive")


def _read_sqlite(path: Path, now: datetime, deck: str | None, spanish: Side | None, tally: Tally) -> None:
    import sqlite3

    from pablo.importer.anki_deck import is_collection, read_collection
    from pablo.importer.database import read_database
    from pablo.importer.sqlite_copy import open_copy

    try:
        with open_copy(path) as db:
            if is_collection(db):
                read_collection(db, deck, spanish, tally)
            else:
                _refuse_deck(deck)
                read_database(db, now, tally)
    except (sqlite3.Error, UnicodeDecodeError):
        raise PabloError(say("files-damaged-database")) from None


def _read_text(path: Path, deck: str | None, spanish: Side | None, tally: Tally) -> None:
    limits.check_size(path.stat().st_size, limits.MAX_TEXT)
    try:
        text = decode(path.read_bytes(), path.name, wordiness).rstrip("\x1a")
    except NotText:
        raise PabloError(say("files-wrong-kind", kind="binary")) from None
    read_text(text, deck, spanish, tally)


def read_text(text: str, deck: str | None, spanish: Side | None, tally: Tally) -> None:
    text = _FENCE.sub("", text)
    if not text or text.isspace():
        raise PabloError(say("files-empty"))
    if _MARKUP.match(text):
        raise PabloError(say("files-wrong-kind", kind="markup"))
    if is_text_export(text):
        return read_text_export(text, deck, spanish, tally)
    _refuse_deck(deck)
    if _JSON.match(text):
        return read_json(text, spanish, tally)
    return read_tables([split_text(text)], spanish, tally)


def _refuse_deck(deck: str | None) -> None:
    if deck is not None:
        raise PabloError(say("files-no-decks"))
