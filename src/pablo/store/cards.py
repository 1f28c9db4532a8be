"""Adding, finding, correcting and deleting cards."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import bindparam, delete, false, func, insert, select, update

from pablo.cards.card import Card
from pablo.cards.entry import MAX_MEANING, Entry, one_line
from pablo.cards.key import loose_key, term_key
from pablo.cards.record import InAnki, Record
from pablo.errors import PabloError
from pablo.polish import say
from pablo.store.answers import forget_answers
from pablo.store.card_rows import card_from, entry_columns, new_card_row
from pablo.store.engine.database import Db
from pablo.store.tables import cards, provisional

LIVE = cards.c.deleted_at.is_(None)
_BY_KEY = select(cards).where(cards.c.learner_id == bindparam("learner"), cards.c.key == bindparam("key"))
_BY_KEYS = select(cards).where(
    cards.c.learner_id == bindparam("learner"), cards.c.key.in_(bindparam("keys", expanding=True))
)
_INSERT = insert(cards).returning(cards.c.id)
_VOUCH = insert(provisional)
_KEEP = delete(provisional).where(provisional.c.card_id == bindparam("card"))
_TAUGHT = select(provisional.c.card_id).where(provisional.c.turn_id == bindparam("turn"))
_WITHDRAW = delete(cards).where(cards.c.id.in_(_TAUGHT))


@dataclass(frozen=True, slots=True)
class Added:
    card: Card
    dup: bool
    revived: bool = False


def add_card(db: Db, learner_id: int, entry: Entry, now: datetime) -> Added:
    """Save a term once. A duplicate returns the stored card untouched, and a deleted card comes back."""
    existing = find_card(db, learner_id, entry.term)
    if existing is None:
        return Added(get_card(db, learner_id, _insert(db, learner_id, entry, now)), dup=False)
    keep_card(db, existing.id)
    if existing.deleted:
        return Added(revive_card(db, learner_id, existing, entry, now), dup=False, revived=True)
    return Added(existing, dup=True)


def teach_cards(db: Db, learner_id: int, turn_id: int, entries: Iterable[Entry], now: datetime) -> None:
    """Make a card of each new term, for a redo of this turn to withdraw. A card that is there already stays."""
    first_mentions: dict[str, Entry] = {}
    for entry in entries:
        first_mentions.setdefault(term_key(entry.term), entry)
    existing = cards_by_key(db, learner_id, first_mentions)
    for card in existing.values():
        keep_card(db, card.id)
    new = (entry for key, entry in first_mentions.items() if key not in existing)
    if rows := [new_card_row(learner_id, Record(entry), now) for entry in new]:
        db.execute(_VOUCH, [{"card_id": card_id, "turn_id": turn_id} for card_id in db.scalars(_INSERT, rows).all()])


def withdraw_cards(db: Db, turn_id: int) -> None:
    db.execute(_WITHDRAW, {"turn": turn_id})


def taught_by(db: Db, turn_id: int) -> set[int]:
    """The cards that this turn made, and that a redo would withdraw."""
    return set(db.scalars(_TAUGHT, {"turn": turn_id}))


def keep_card(db: Db, card_id: int) -> None:
    """The card has been put to use, so no redo may withdraw it."""
    db.execute(_KEEP, {"card": card_id})


def find_card(db: Db, learner_id: int, term: str) -> Card | None:
    """The card for any spelling of the term, even a deleted one."""
    row = db.execute(_BY_KEY, {"learner": learner_id, "key": term_key(term)}).first()
    return card_from(row) if row else None


def cards_by_key(db: Db, learner_id: int, keys: Collection[str]) -> dict[str, Card]:
    """Deleted ones too."""
    rows = db.execute(_BY_KEYS, {"learner": learner_id, "keys": list(keys)}) if keys else ()
    return {row.key: card_from(row) for row in rows}


def card_by_id(db: Db, learner_id: int, card_id: int) -> Card | None:
    if not 0 < card_id < 2**63:
        return None
    row = db.execute(select(cards).where(cards.c.id == card_id, cards.c.learner_id == learner_id)).first()
    return card_from(row) if row else None


def get_card(db: Db, learner_id: int, card_id: int) -> Card:
    card = card_by_id(db, learner_id, card_id)
    if card is None or card.deleted:
        raise PabloError(say("cards-no-such-id", id=str(card_id)))
    return card


def list_cards(
    db: Db, learner_id: int, search: str = "", *, newest_first: bool = False, limit: int | None = None
) -> Iterator[Card]:
    """Live cards whose term or meaning holds the search text, whatever its case and diacritics."""
    order = cards.c.id.desc() if newest_first else cards.c.id
    query = select(cards).where(cards.c.learner_id == learner_id, LIVE).order_by(order).limit(limit)
    if search.strip():
        wanted = loose_key(one_line(search[:MAX_MEANING]))
        query = query.where(cards.c.search.contains(wanted, autoescape=True) if wanted else false())
    with db.execute(query) as rows:
        yield from map(card_from, rows)


def count_cards(db: Db, learner_id: int) -> int:
    return db.execute(select(func.count()).where(cards.c.learner_id == learner_id, LIVE)).scalar_one()


def edit_card(
    db: Db,
    learner_id: int,
    card_id: int,
    now: datetime,
    *,
    term: str | None = None,
    meaning: str | None = None,
    example: str | None = None,
) -> Card:
    """Correct what a card says. Its progress and its note in Anki stay its own."""
    old = get_card(db, learner_id, card_id).entry
    entry = Entry.checked(
        old.term if term is None else term,
        old.meaning if meaning is None else meaning,
        old.example if example is None else example,
    )
    if (twin := find_card(db, learner_id, entry.term)) and twin.id != card_id:
        raise PabloError(say("cards-term-deleted" if twin.deleted else "cards-term-taken", term=twin.entry.term))
    keep_card(db, card_id)
    if entry != old:
        _reword(db, card_id, entry, now)
    if term_key(entry.term) != term_key(old.term) or old.meaning not in entry.meaning:
        forget_answers(db, card_id)
    return get_card(db, learner_id, card_id)


def delete_card(db: Db, learner_id: int, card_id: int, now: datetime) -> Card:
    """Take a card out of reviews and exports. Its GUID and its log stay, in case it comes back."""
    card = get_card(db, learner_id, card_id)
    keep_card(db, card_id)
    db.execute(update(cards).where(cards.c.id == card_id).values(deleted_at=now))
    return card


def revive_card(db: Db, learner_id: int, card: Card, entry: Entry, now: datetime) -> Card:
    """A card is often deleted for a wrong meaning, so it comes back with the one given now."""
    db.execute(update(cards).where(cards.c.id == card.id).values(deleted_at=None))
    return edit_card(db, learner_id, card.id, now, meaning=entry.meaning, example=entry.example or None)


def _insert(db: Db, learner_id: int, entry: Entry, now: datetime) -> int:
    return int(db.execute(_INSERT, new_card_row(learner_id, Record(entry), now)).scalar_one())


def _reword(db: Db, card_id: int, entry: Entry, now: datetime) -> None:
    row = db.execute(select(cards).where(cards.c.id == card_id)).one()
    # Anki takes a correction only if it is at least a whole second newer.
    changed_at = max(now, row.changed_at + timedelta(seconds=1))
    corrected = row.anki == InAnki.EXPORTED or row.batch_id is not None
    change = update(cards).where(cards.c.id == card_id)
    db.execute(change.values(**entry_columns(entry), changed_at=changed_at, corrected=corrected))
