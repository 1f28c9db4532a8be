"""Cards that are suspended in Anki. A suspension is the last event of a log, and only puts the card off."""

from sqlalchemy import delete, insert, select

from pablo.cards.history import HeadStart
from pablo.cards.record import NEVER
from pablo.store.card_rows import event_row
from pablo.store.engine.database import Db
from pablo.store.reviews import history_of, reschedule
from pablo.store.tables import cards, log


def suspend(db: Db, card_id: int) -> None:
    row = db.execute(select(cards.c.created_at, cards.c.due).where(cards.c.id == card_id)).one()
    if row.due != NEVER:
        history = history_of(db, card_id)
        event = HeadStart(history[-1].at if history else row.created_at, 0, NEVER)
        db.execute(insert(log), event_row(card_id, event))
        reschedule(db, card_id, row.created_at, [*history, event])


def resume(db: Db, card_id: int) -> bool:
    """Put a card back on its schedule. False if it was not suspended."""
    created_at = db.scalar(select(cards.c.created_at).where(cards.c.id == card_id, cards.c.due == NEVER))
    if created_at:
        db.execute(delete(log).where(log.c.card_id == card_id, log.c.due == NEVER))
        reschedule(db, card_id, created_at, history_of(db, card_id))
    return bool(created_at)
