"""An import as a thing of its own: saved in parts that survive a crash, and undone in parts.

SQLite has one write lock, so a part is small enough for other learners to pass between two of them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete, func, insert, literal, select, update

from pablo.cards.record import InAnki, Record
from pablo.store.cards import Added
from pablo.store.engine.database import Db
from pablo.store.records import PART, Saved, save_records
from pablo.store.tables import cards, imported_cards, imports

# What any use of a card changes.
_STATE = ("changed_at", "due", "reviews")


@dataclass(frozen=True, slots=True)
class Import:
    id: int
    done: int  # How many of the file's cards have been dealt with.
    added: int
    reviews: int


@dataclass(frozen=True, slots=True)
class Undone:
    removed: int = 0
    kept: int = 0

    def __add__(self, other: "Undone") -> "Undone":
        return Undone(self.removed + other.removed, self.kept + other.kept)


def open_import(db: Db, learner_id: int, now: datetime, inbox_id: int | None = None) -> Import:
    """A new import, or the one that this message began before a crash."""
    begun = select(imports).where(imports.c.learner_id == learner_id, imports.c.inbox_id == inbox_id)
    row = db.execute(begun).first() if inbox_id else None
    row = (
        row
        or db.execute(insert(imports).values(learner_id=learner_id, inbox_id=inbox_id, at=now).returning(imports)).one()
    )
    return Import(row.id, row.done, row.added, row.reviews)


def save_part(
    db: Db, learner_id: int, so_far: Import, records: Sequence[Record], from_anki: bool, now: datetime
) -> Import:
    """Save the next cards together with the count of those saved."""
    return _note(db, so_far, len(records), save_records(db, learner_id, records, from_anki, now))


def count_as_import(db: Db, learner_id: int, new: Sequence[Added], now: datetime) -> int:
    """Let cards that were just added one by one be undone together. Returns the import's id."""
    inserted, revived = ([added.card.id for added in new if added.revived is own] for own in (False, True))
    return _note(db, open_import(db, learner_id, now), len(new), Saved(inserted, revived, reviews=0)).id


def _note(db: Db, so_far: Import, done: int, saved: Saved) -> Import:
    for ids, revived in ((saved.inserted, False), (saved.revived, True)):
        db.execute(delete(imported_cards).where(imported_cards.c.card_id.in_(ids)))
        state = select(
            cards.c.id, literal(so_far.id), literal(revived), cards.c.anki, *(cards.c[name] for name in _STATE)
        )
        columns = ["card_id", "import_id", "revived", "anki", *_STATE]
        db.execute(insert(imported_cards).from_select(columns, state.where(cards.c.id.in_(ids))))
    counts = {
        "done": so_far.done + done,
        "added": so_far.added + len(saved.inserted) + len(saved.revived),
        "reviews": so_far.reviews + saved.reviews,
    }
    db.execute(update(imports).where(imports.c.id == so_far.id).values(counts))
    return Import(so_far.id, **counts)


def latest_import(db: Db, learner_id: int) -> int | None:
    """The last one that added cards and has not been undone."""
    added = select(imported_cards.c.card_id).where(imported_cards.c.import_id == imports.c.id).exists()
    latest: int | None = db.scalar(select(func.max(imports.c.id)).where(imports.c.learner_id == learner_id, added))
    return latest


def first_terms(db: Db, import_id: int) -> Sequence[str]:
    """Enough of an import for a learner to know which one it is."""
    added = select(cards.c.term).join(imported_cards).where(imported_cards.c.import_id == import_id)
    return db.scalars(added.order_by(imported_cards.c.card_id).limit(3)).all()


def undo_part(db: Db, learner_id: int, import_id: int, now: datetime) -> Undone | None:
    """Take back some of the cards that an import added, but for those used since. None when no more are left."""
    then = imported_cards.c
    untouched = [cards.c[name] == then[name] for name in _STATE]
    sent = (then.anki == InAnki.WAITING) & ((cards.c.anki == InAnki.EXPORTED) | cards.c.batch_id.is_not(None))
    query = select(then.card_id, then.revived | sent, *untouched).join(cards)
    rows = db.execute(query.where(then.import_id == import_id, cards.c.learner_id == learner_id).limit(PART)).all()
    if not rows:
        return None
    removed = {card_id: has_past for card_id, has_past, *same in rows if all(same)}
    db.execute(delete(imported_cards).where(then.card_id.in_([row.card_id for row in rows])))
    # A card that Anki knows, or that had a life before, keeps its GUID and its log in case it comes back.
    db.execute(update(cards).where(cards.c.id.in_([key for key in removed if removed[key]])).values(deleted_at=now))
    db.execute(delete(cards).where(cards.c.id.in_([key for key in removed if not removed[key]])))
    return Undone(len(removed), len(rows) - len(removed))
