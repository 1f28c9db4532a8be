"""/pamiec shows what Pablo remembers, /zapamietaj adds to it, and /zapomnij erases."""

import re

from pablo.cards.key import loose_key
from pablo.chat.claim import Fit
from pablo.chat.commands.add import add
from pablo.chat.commands.ask import ask
from pablo.chat.intent import command, is_question, means, rest_after
from pablo.chat.turn_reply import SCENE
from pablo.chat.views import memory as views
from pablo.domain.learner import Learner
from pablo.domain.message import Kind
from pablo.domain.outgoing import Button
from pablo.pipeline.exchange import Exchange, at_once, number
from pablo.pipeline.transaction import Transaction
from pablo.polish import say
from pablo.spanish import glosses
from pablo.spanish.data import DictionaryUnavailable
from pablo.store.engine.database import Db
from pablo.store.facts import delete_fact, facts_of
from pablo.store.outbox import may_be_replaced
from pablo.tutor import facts
from pablo.tutor.memory import Part, forget, recall
from pablo.tutor.mistakes import recent_mistakes

_SENTENCE = re.compile(r"(?<=[.!?])\s+(?=[^\d])|\n")
_GLOSS = re.compile(r"(.{1,40}?) (?:to znaczy|to|znaczy|oznacza|-) (.{1,40})")
_CONFIRMED = "tak"


@at_once
def show_memory(tx: Transaction, _: str) -> None:
    _show(tx)


async def remember(exchange: Exchange, text: str) -> None:
    """In plain words each sentence may be a fact or a wish. If one is neither, the tutor answers the message too."""
    activity, sent_at = exchange.activity, exchange.message.sent_at
    if exchange.message.text.rstrip().endswith("?") and not text.endswith("?"):
        text += "?"  # Plain words arrive without their last mark.
    stated = [_stated(part, in_scene=activity.kind_at(sent_at) == SCENE) for part in _SENTENCE.split(text)]
    awaited = activity.unfinished_at(sent_at) == "/zapamietaj" and not is_question(text)
    if command(exchange.message.text) or (not any(stated) and awaited):
        stated = [rest_after(text, "that") or text]
    if len(stated) == 1 and (card := _card_in(stated[0])):
        await add(exchange, card)
    elif all(loose_key(fact) for fact in stated):
        await exchange.finish(lambda tx: tx.reply(*views.kept([_keep(tx, fact) for fact in stated])))
    elif not any(stated) and command(exchange.message.text):
        await exchange.finish(_ask_what)
    else:
        kept: list[facts.Remembered] = []
        await exchange.record(lambda tx: kept.extend(_keep(tx, fact) for fact in stated if loose_key(fact)))
        offer = Button(say("memory-kept-button"), "/pamiec") if any(one.fact for one in kept) else None
        await ask(exchange, exchange.message.text, offer)


def fits_fact(db: Db, learner: Learner, _: str, text: str) -> Fit:
    return Fit.NO if is_question(text) else Fit.PERHAPS


@at_once
def erase(tx: Transaction, argument: str) -> None:
    """One fact goes at once, by its button or its words. A whole part is asked about first."""
    what, _, confirmed = argument.partition(" ")
    remark = ""
    if what in tuple(Part):
        if confirmed != _CONFIRMED or tx.message.kind is not Kind.PRESS:
            tx.show(*views.confirmation(Part(what), f"/zapomnij {what} {_CONFIRMED}"))
            return
        forget(tx.db, tx.learner, Part(what), tx.now)
        remark = say("memory-part-erased")
    elif argument:
        fact = delete_fact(tx.db, tx.learner.id, _fact_id(tx, argument))
        remark = say("memory-fact-erased", fact=fact.text) if fact else say("memory-no-such-fact")
        if tx.message.kind is Kind.PRESS and not may_be_replaced(tx.db, tx.chat.id, tx.message.message_id or 0):
            tx.reply(remark)  # The undo under an answer.
            return
    _show(tx, remark)


def _show(tx: Transaction, remark: str = "") -> None:
    has_mistakes = bool(recent_mistakes(tx.db, tx.learner.id, 1))
    tx.show(*views.overview(recall(tx.db, tx.learner, tx.now), remark, has_mistakes=has_mistakes))


def _stated(sentence: str, *, in_scene: bool) -> str:
    """The fact or the wish in it, if there surely is one. In a scene, a bare "mów wolniej" is meant for the moment."""
    before, _, after = sentence.rpartition(",")
    said_first = before if means(after, "remember_that") and not is_question(before) else ""
    if fact := said_first or rest_after(sentence, "remember"):
        return "" if means(fact, "no_fact") or means(sentence, "lone_word_to_remember") else fact
    wished = means(sentence, "standing_wish") and not sentence.rstrip().endswith("?")
    return sentence if wished and (not in_scene or rest_after(sentence, "lasting")) else ""


def _card_in(fact: str) -> str:
    """ "Mesa to stół" is no fact about the learner, and would take one of the few places."""
    try:
        return f"{pair[1]} - {pair[2]}" if (pair := _GLOSS.fullmatch(fact)) and glosses.means(pair[1], pair[2]) else ""
    except DictionaryUnavailable:
        return ""


def _keep(tx: Transaction, fact: str) -> facts.Remembered:
    return facts.remember(tx.db, tx.learner, fact, tx.now)


def _ask_what(tx: Transaction) -> None:
    tx.await_argument("/zapamietaj")
    tx.reply(say("memory-how-to"))


def _fact_id(tx: Transaction, argument: str) -> int:
    """Typed words must fit exactly one fact, since nothing is deleted on a guess."""
    if tx.message.kind is Kind.PRESS:
        return number(argument)
    words = loose_key(rest_after(argument, "that") or argument)
    named = re.compile(rf"(?<!\bnie )\b{re.escape(words)}\b")
    fitting = [
        fact.id for fact in facts_of(tx.db, tx.learner.id) if len(words) > 3 and named.search(loose_key(fact.text))
    ]
    return fitting[0] if len(fitting) == 1 else 0
