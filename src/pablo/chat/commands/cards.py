"""/fiszki, /usun and /przywroc."""

from pablo.cards.card import Card
from pablo.chat.claim import Fit
from pablo.chat.views.advice import pair
from pablo.domain.learner import Learner
from pablo.domain.message import Kind
from pablo.domain.outgoing import Button
from pablo.errors import PabloError
from pablo.pipeline.exchange import Exchange, at_once, number
from pablo.pipeline.transaction import Transaction
from pablo.polish import say
from pablo.store import cards
from pablo.store.engine.database import Db
from pablo.store.reviews import count_due

_PAGE = 20
_MOST_BUTTONS = 5


async def show_cards(exchange: Exchange, search: str) -> None:
    await exchange.reply(await exchange.pablo.store.read(_listing, exchange, search))


def fits_delete(db: Db, learner: Learner, _: str, text: str) -> Fit:
    return Fit.PERHAPS if cards.find_card(db, learner.id, text) else Fit.NO


@at_once
def delete(tx: Transaction, term: str) -> None:
    card = cards.find_card(tx.db, tx.learner.id, term)
    if not term:
        tx.await_argument("/usun")
        newest = cards.list_cards(tx.db, tx.learner.id, newest_first=True, limit=_MOST_BUTTONS)
        tx.reply(say("cards-how-to-delete"), [[_delete_button(card)] for card in newest])
    elif card is None or card.deleted:
        similar = [f"/usun {card.entry.term}" for card in cards.list_cards(tx.db, tx.learner.id, term, limit=5)]
        hint = [say("cards-did-you-mean"), *similar] if similar else []
        tx.reply("\n".join([say("cards-no-such-term", term=term[:100]), *hint]))
    else:
        remove(tx, card)


def remove(tx: Transaction, card: Card) -> None:
    cards.delete_card(tx.db, tx.learner.id, card.id, tx.now)
    tx.reply(say("cards-deleted", card=_line(card)), [[Button(say("cards-undo-button"), f"/przywroc {card.id}")]])


@at_once
def restore(tx: Transaction, which: str) -> None:
    """Undo a deletion: the button names the card by its id, and a learner by its term."""
    if tx.message.kind is Kind.PRESS:
        card = cards.card_by_id(tx.db, tx.learner.id, number(which))
    else:
        card = cards.find_card(tx.db, tx.learner.id, which)
    if card is None:
        raise PabloError(say("cards-no-such-term", term=which[:100]) if which else say("cards-how-to-restore"))
    tx.show(say("cards-restored", card=_line(cards.add_card(tx.db, tx.learner.id, card.entry, tx.now).card)))


def _listing(db: Db, exchange: Exchange, search: str) -> str:
    learner, pablo = exchange.learner, exchange.pablo
    found = list(cards.list_cards(db, learner.id, search, newest_first=True, limit=_PAGE + 1))
    if not found:
        return say("cards-none-found", search=search[:100]) if search else say("cards-none")
    if search:
        heading = say("cards-found-many" if len(found) > _PAGE else "cards-found", search=search[:100])
    else:
        due = count_due(db, learner, pablo.clock.now(), pablo.settings.new_cards_per_day)
        heading = say("cards-newest", count=cards.count_cards(db, learner.id), due=due)
    return "\n".join([heading, "", *map(_line, found[:_PAGE])])


def _delete_button(card: Card) -> Button:
    return Button(say("cards-delete-button", term=card.entry.term[:40]), f"/fiszka {card.id} usun")


def _line(card: Card) -> str:
    return pair(card.entry)
