"""Cards in bulk: taking in the records of a file, and giving them back."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Row, delete, insert, select, update

from pablo.cards.entry import Entry
from pablo.cards.history import Event, Review
from pablo.cards.key import term_key
from pablo.cards.merging import merged
from pablo.cards.record import NEVER, InAnki, Reading, Record
from pablo.store.card_rows import card_from, event_from, event_row, new_card_row
from pablo.store.cards import revive_card
from pablo.store.engine.database import Db
from pablo.store.reviews import histories, reschedule
from pablo.store.suspensions import resume, suspend
from pablo.store.tables import cards, log, provisional

PART = 500  # Cards saved at a time.


@dataclass(frozen=True, slots=True)
class Imported:
    added: int
    duplicates: int
    reviews: int


@dataclass(frozen=True, slots=True)
class Saved:
    inserted: list[int]
    revived: list[int]
    reviews: int


def import_records(db: Db, learner_id: int, reading: Reading, now: datetime) -> Imported:
    """All of a reading at once, with no way back. `store.imports` has one."""
    records = merged(reading.records)
    starts = range(0, len(records), PART)
    parts = [save_records(db, learner_id, records[start : start + PART], reading.from_anki, now) for start in starts]
    added = sum(len(part.inserted) + len(part.revived) for part in parts)
    return Imported(added, len(reading.records) - added, sum(part.reviews for part in parts))


def save_records(db: Db, learner_id: int, records: Sequence[Record], from_anki: bool, now: datetime) -> Saved:
    """Add what is new among distinct terms. A known card keeps its text, and gains only the reviews that it lacks."""
    fresh, known = _sort_out(db, learner_id, records)
    inserted, reviews = _insert(db, learner_id, fresh, now) if fresh else ([], 0)
    revived = []
    db.execute(delete(provisional).where(provisional.c.card_id.in_(known)))
    _keep_out_of_buffer(db, [card_id for card_id in known if known[card_id].anki is not InAnki.WAITING], known)
    logs = _logs(db, [card_id for card_id in known if known[card_id].history])
    for row in db.execute(select(cards).where(cards.c.id.in_(known))).all():
        record = known[row.id]
        # A deck that comes back still holds the cards deleted here; only a list adds them on purpose.
        if row.deleted_at and not (from_anki or record.guid):
            revived.append(revive_card(db, learner_id, card_from(row), record.entry, now).id)
        reviews += _merge_log(db, row, logs[row.id], record.history)
        if from_anki and record.is_suspended:
            suspend(db, row.id)
        elif from_anki and row.due == NEVER:
            resume(db, row.id)
    return Saved(inserted, revived, reviews)


def mark_already_in_anki(db: Db, learner_id: int, records: Sequence[Record]) -> int:
    keys = [term_key(record.entry.term) for record in records]
    waiting = update(cards).where(
        cards.c.learner_id == learner_id, cards.c.key.in_(keys), cards.c.anki == InAnki.WAITING
    )
    return db.execute(waiting.values(anki=InAnki.FOREIGN, batch_id=None, corrected=False)).rowcount


def all_records(db: Db, learner_id: int) -> Iterator[Record]:
    """Everything that is known of the learner's cards, deleted ones too."""
    logs = histories(db, learner_id)
    for row in db.execute(select(cards).where(cards.c.learner_id == learner_id).order_by(cards.c.id)):
        yield record_from(row, logs.get(row.id, ()))


def record_from(row: Row[Any], history: Sequence[Event] = ()) -> Record:
    entry = Entry(row.term, row.meaning, row.example)
    return Record(entry, tuple(history), InAnki(row.anki), row.guid, row.created_at, row.changed_at, row.deleted_at)


def _sort_out(db: Db, learner_id: int, records: Sequence[Record]) -> tuple[dict[str, Record], dict[int, Record]]:
    """The records for new terms, and those for stored cards. A GUID finds a card whose term was edited in Anki."""
    keyed = {term_key(record.entry.term): record for record in records}
    by_key = _ids(db, learner_id, "key", keyed)
    by_guid = _ids(db, learner_id, "guid", [record.guid for record in records if record.guid])
    fresh: dict[str, Record] = {}
    known: dict[int, Record] = {}
    for key, record in keyed.items():
        if card_id := by_guid.get(record.guid or "") or by_key.get(key):
            known[card_id] = max(known.get(card_id, record), record, key=lambda record: len(record.history))
        else:
            fresh[key] = record
    return fresh, known


def _ids(db: Db, learner_id: int, column: str, values: Collection[str]) -> dict[str, int]:
    query = select(cards.c[column], cards.c.id).where(cards.c.learner_id == learner_id, cards.c[column].in_(values))
    return {row[0]: row.id for row in db.execute(query)} if values else {}


def _insert(db: Db, learner_id: int, records: dict[str, Record], now: datetime) -> tuple[list[int], int]:
    """The new ids, and how many reviews came with them."""
    db.execute(insert(cards), [new_card_row(learner_id, record, now) for record in records.values()])
    ids = _ids(db, learner_id, "key", records)
    if events := [event_row(ids[key], event) for key, record in records.items() for event in record.history]:
        db.execute(insert(log), events)
    return list(ids.values()), sum(event["grade"] is not None for event in events)


def _logs(db: Db, ids: list[int]) -> dict[int, list[Event]]:
    found = defaultdict(list)
    for row in db.execute(select(log).where(log.c.card_id.in_(ids)).order_by(log.c.at, log.c.id)):
        found[row.card_id].append(event_from(row))
    return found


def _merge_log(db: Db, row: Row[Any], logged: list[Event], offered: Sequence[Event]) -> int:
    # A head start would overwrite the progress made here, so only reviews merge.
    reviews: Counter[Event] = Counter(event for event in offered if isinstance(event, Review))
    missing = list((reviews - Counter(logged)).elements())
    if missing:
        db.execute(insert(log), [event_row(row.id, event) for event in missing])
        reschedule(db, row.id, row.created_at, [*logged, *missing])
    return len(missing)


def _keep_out_of_buffer(db: Db, ids: list[int], records: dict[int, Record]) -> None:
    """These terms are in Anki already: as this very note, or as another that ours would double."""
    states = defaultdict(list)
    for row in db.execute(select(cards.c.id, cards.c.guid).where(cards.c.id.in_(ids), cards.c.anki == InAnki.WAITING)):
        states[records[row.id].anki if records[row.id].guid == row.guid else InAnki.FOREIGN].append(row.id)
    for state, card_ids in states.items():
        db.execute(update(cards).where(cards.c.id.in_(card_ids)).values(anki=state, batch_id=None))
