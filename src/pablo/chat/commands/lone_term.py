"""A term with no meaning: the dictionary's offer, and what the learner says to it."""

from pablo.cards.wording import senses
from pablo.chat.intent import could_be_answer, means, pair_in
from pablo.chat.views.advice import fitting, pair
from pablo.domain.outgoing import Button
from pablo.pipeline.transaction import Transaction
from pablo.polish import say
from pablo.spanish.advice import Proposal, proposals
from pablo.store import cards

# Said to Pablo, or to a review or an exercise that goes on meanwhile.
_NO_MEANINGS = ("decline", "thanks", "end", "go_on", "skip", "pause", "reveal")


def propose(tx: Transaction, word: str) -> None:
    """The dictionary's cards for a word, each one tap away. The learner may still type a meaning of their own."""
    found = proposals(word)
    polish = bool(found) and found[0].from_polish  # Then the word is no term to wait with.
    if not polish:
        tx.await_argument(f"/dodaj {word} -")
    stored = (cards.find_card(tx.db, tx.learner.id, term) for term in (word, *(one.term for one in found[:1])))
    if card := next((card for card in stored if card and not card.deleted), None):
        tx.reply(say("cards-duplicate", card=pair(card.entry)))
    elif buttons := [[button] for proposal in found if (button := _save_button(proposal))]:
        tx.reply(say("cards-proposed-only" if polish else "cards-proposed", cards="; ".join(map(pair, found))), buttons)
    else:
        tx.reply(say("cards-which-meaning", term=word))


def completed(term: str, text: str) -> str | None:
    """What to add, if the text that follows the term gives its meaning, agrees to the offer, or holds other pairs."""
    from pablo.importer.language import language, support
    from pablo.importer.pasted import read_pasted

    if pair_in(text) and (reading := read_pasted(text)) and not (reading.doubtful or reading.unsure):
        return text
    if not could_be_answer(text, f"{term} -"):
        return None
    if support(term, text) > 0:  # "sí" does mean "tak".
        return f"{term} - {text}"
    if means(text, "agree"):
        return next(map(pair, proposals(term)), None)
    is_spanish_too = language(text, term)[1] < 0 < language(term)[0]
    return None if is_spanish_too or any(means(text, phrase) for phrase in _NO_MEANINGS) else f"{term} - {text}"


def _save_button(proposal: Proposal) -> Button | None:
    """With as many senses as a button can carry."""
    wordings = (pair(proposal), pair(Proposal(proposal.term, senses(proposal.meaning)[0])))
    buttons = (fitting(Button(say("cards-save-button", card=card), f"/dodaj {card}")) for card in wordings)
    return next(filter(None, buttons), None)
