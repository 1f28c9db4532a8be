"""A term with no meaning: the dictionary's offer, and what the learner says to it."""

from collections.abc import Iterable

from pablo.cards.card import Card
from pablo.cards.record import NEVER
from pablo.cards.wording import senses
from pablo.chat.intent import could_be_answer, means, pair_in
from pablo.chat.views.advice import fitting, pair
from pablo.domain.outgoing import Button
from pablo.pipeline.transaction import Transaction
from pablo.polish import say
from pablo.spanish.advice import Proposal, proposals
from pablo.store import cards
from pablo.store.suspensions import resume

# Said to Pablo, or to a review or an exercise that goes on meanwhile.
_NO_MEANINGS = ("yes", "decline", "thanks", "end", "go_on", "skip", "pause", "reveal")
_NOT_POLISH = 0.1  # What a word scores when nothing speaks for its language.


def propose(tx: Transaction, word: str) -> None:
    """The dictionary's cards for a word, each one tap away. The learner may still type a meaning of their own."""
    found = proposals(word)
    polish = bool(found) and found[0].from_polish
    tx.await_argument(f"/dodaj {word} -")
    stored = (cards.find_card(tx.db, tx.learner.id, term) for term in (word, *(one.term for one in found[:1])))
    if card := next((card for card in stored if card and not card.deleted), None):
        tx.reply("\n".join([say("cards-duplicate", card=pair(card.entry)), *brought_back(tx, [card])]))
    elif buttons := [[button] for proposal in found if (button := _save_button(proposal))]:
        tx.reply(say("cards-proposed-only" if polish else "cards-proposed", cards="; ".join(map(pair, found))), buttons)
    else:
        tx.reply(say("cards-which-meaning", term=word))


def brought_back(tx: Transaction, named: Iterable[Card]) -> list[str]:
    """Put the suspended ones among these cards back on their schedules, with a line about each."""
    suspended = (card for card in named if card.memory.due == NEVER)
    return [say("cards-resumed", term=card.entry.term) for card in suspended if resume(tx.db, card.id)]


def completed(term: str, text: str) -> str | None:
    """What to add, if the text that follows the term gives its meaning, agrees to the offer, or holds other pairs."""
    from pablo.importer.language import language, support
    from pablo.importer.pasted import read_pasted

    if pair_in(text) and (reading := read_pasted(text)) and reading.is_sure:
        return text
    found, is_short = proposals(term), could_be_answer(text, f"{term} -")
    is_polish = bool(found) and found[0].from_polish
    two = (text, term) if is_polish else (term, text)
    if is_short and support(*two) > 0:  # "sí" does mean "tak".
        return " - ".join(two)
    if means(text, "agree"):
        return next(map(pair, found), None)
    if is_polish or not is_short or any(means(text.partition(",")[0], phrase) for phrase in _NO_MEANINGS):
        return None
    is_no_polish = language(text, term)[1] <= _NOT_POLISH < language(term)[0]  # As "la serpiente", "b" and "3".
    return None if is_no_polish else " - ".join(two)


def _save_button(proposal: Proposal) -> Button | None:
    """With as many senses as a button can carry."""
    wordings = (pair(proposal), pair(Proposal(proposal.term, senses(proposal.meaning)[0])))
    buttons = (fitting(Button(say("cards-save-button", card=card), f"/dodaj {card}")) for card in wordings)
    return next(filter(None, buttons), None)
