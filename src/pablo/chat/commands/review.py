"""/powtorka: one message that is edited in place. No model is called."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import partial

from pablo.cards.card import Card
from pablo.cards.history import Grade
from pablo.cards.quiz import Judgement, Mode
from pablo.chat.claim import Claim, OnScreen
from pablo.chat.intent import command, could_be_answer, is_polish_question, means, pair_in
from pablo.chat.sound import listen_buttons
from pablo.chat.views import review as views
from pablo.domain.message import Kind, Message
from pablo.domain.review import OpenReview
from pablo.pipeline.exchange import Exchange, at_once, number
from pablo.pipeline.transaction import Transaction
from pablo.polish import say
from pablo.practice.asking import quiz
from pablo.practice.review import Reviewer, Step, judged
from pablo.practice.rewording import reword, take_dictionary
from pablo.practice.today import card_share
from pablo.store.activities import activity_of
from pablo.store.cards import card_by_id, edit_card
from pablo.store.engine.database import Db
from pablo.store.inbox import find_message, message_before
from pablo.store.open_reviews import open_review, save_review
from pablo.store.outbox import message_id_of

REVIEW = "review"
_ATTENTION = timedelta(minutes=15)
_ANSWER = "odpowiedz"
_REWORD = "zmien"
_TYPED_PHRASES = {"undo": "cofnij", "end": "koniec", "reveal": "pokaz", "known": "znam"}
_TYPED_PHRASES |= {"delete_card": "usun", "edit_card": "popraw", "right_too": "uznaj"}
_MOVES: dict[str, Callable[[Reviewer, OpenReview], Step]] = {
    "pokaz": Reviewer.reveal,
    "znam": Reviewer.known,
    "cofnij": Reviewer.undo,
    "dalej": Reviewer.next_portion,
    "wroc": Reviewer.resume,
    "koniec": Reviewer.end,
    "popraw": Reviewer.edit,
    "anuluj": Reviewer.resume,
    "usun": Reviewer.delete,
    **{grade: partial(Reviewer.grade, grade=grade) for grade in Grade},
}


@at_once
def review(tx: Transaction, argument: str) -> None:
    view, _, action = argument.partition(" ")
    state = open_review(tx.db, tx.chat.id)
    if state and action and (state.view == number(view) or action == "wroc"):
        _move(tx, state, action)
    elif not action or tx.message.kind is not Kind.PRESS:
        _draw(tx, _reviewer(tx).next_card(OpenReview(tx.message.id, tx.now)))
    elif not state or tx.message.message_id != message_id_of(tx.db, state.outbox_id):
        tx.show(say("review-stale"))
    # What is left is a double tap: the message has moved on already.


@at_once
def typed_answer(tx: Transaction, text: str) -> None:
    """In `pablo review` nothing is a question."""
    if state := open_review(tx.db, tx.chat.id):
        card = card_by_id(tx.db, tx.learner.id, state.card_id or 0)
        _move(tx, state, _action(tx.db, tx.chat.id, tx.message, state, card) or _ANSWER)


def claim(db: Db, exchange: Exchange) -> Claim | None:
    message, state = exchange.message, open_review(db, exchange.chat.id)
    if state is None or message.kind is Kind.CAPTION:
        return None
    card = card_by_id(db, exchange.learner.id, state.card_id or 0)
    if action := _action(db, exchange.chat.id, message, state, card):
        return Claim(review, f"{state.view} {action}", sure=action != _REWORD or bool(pair_in(message.text)))
    trying = not state.revealed or exchange.activity.detail.get("tried")
    # A redo may have withdrawn the card. An answer to it then brings the next one.
    if state.card_id and trying and could_be_answer(message.text, quiz(card).solution if card else ""):
        return Claim(review, f"{state.view} {_ANSWER}", sure=False)
    return None


def on_screen(db: Db, exchange: Exchange) -> OnScreen | None:
    state = open_review(db, exchange.chat.id)
    if not (state and (card := card_by_id(db, exchange.learner.id, state.card_id or 0))):
        return None
    shown = "both" if state.revealed else "cue"
    note = say("prompt-during-review", term=card.entry.term, meaning=card.entry.meaning, shown=shown)
    return OnScreen(note, views.button("wroc", state.view))


def _action(db: Db, chat_id: int, message: Message, state: OpenReview, card: Card | None) -> str | None:
    """What the text surely means to the review, as a button would say it."""
    text, detail = message.text, activity_of(db, chat_id).detail
    said = next((action for phrase, action in _TYPED_PHRASES.items() if means(text, phrase)), None)
    if detail.get("deleted") and (said == "cofnij" or means(text, "restore_card")):
        return f"przywroc {detail['deleted']}"
    if state.card_id is None:
        if said == "cofnij" and state.undo_event_id:
            return said
        action = "dalej" if means(text, "onward") else said
        return action if action in ("dalej", "koniec") and _nothing_since(db, chat_id, message, state) else None
    if detail.get("editing") and (action := _while_editing(db, chat_id, message, state, said)):
        return action
    judgement = judged(db, card, text) if card else Judgement.WRONG
    if (judgement.passes or judgement is Judgement.ACCENT) and not state.revealed:  # The answer may be "koniec".
        return _ANSWER
    if state.revealed and (grade := next((grade for grade in Grade if means(text, grade)), None)):
        return grade
    if judgement is Judgement.WRONG and means(text, "onward"):  # No card is passed over without a grade.
        return "pokaz"
    return said or (None if judgement is Judgement.WRONG else _ANSWER)


def _nothing_since(db: Db, chat_id: int, message: Message, state: OpenReview) -> bool:
    """Once another screen stands under a finished review, "dalej" and "koniec" are about that one."""
    before = message_before(db, chat_id, message.id)
    return before is None or before.id == state.view or before.text.startswith("/powtorka")  # A double tap.


def _while_editing(db: Db, chat_id: int, message: Message, state: OpenReview, said: str | None) -> str | None:
    """A meaning alone must be the very next text, so that no later remark is taken for one."""
    text, sides, before = message.text, pair_in(message.text), message_before(db, chat_id, message.id)
    if not text or said in ("cofnij", "pokaz") or means(text, "cancel"):
        return "anuluj"
    if said or (is_polish_question(sides[0] if sides else text) and len(text.split()) > 1):
        return said
    whole_card = sides and re.search(r"\s[-–—=]\s", text) and "?" not in text
    return _REWORD if whole_card or (before and before.id == state.view) else None


def _move(tx: Transaction, state: OpenReview, action: str) -> None:
    reviewer = _reviewer(tx)
    match action.split():
        case [word] if word == _ANSWER:
            _answer(tx, reviewer, state)
        case ["uznaj"] if missed := _missed_answer(tx, state):
            _draw(tx, reviewer.accept(state, missed))
        case [word] if word == _REWORD and not command(tx.message.text):
            _draw(tx, reviewer.correct(state, partial(_reworded, tx)))
        case ["slownik"]:
            _draw(tx, reviewer.correct(state, lambda card: take_dictionary(tx.db, tx.learner.id, card, tx.now)))
        case ["przywroc", card_id]:
            _draw(tx, reviewer.restore(state, number(card_id)))
        case _:
            _draw(tx, _MOVES.get(action, Reviewer.resume)(reviewer, state))


def _answer(tx: Transaction, reviewer: Reviewer, state: OpenReview) -> None:
    message, asked = tx.message, reviewer.current(state)
    step = reviewer.answer(state, message.text, spoken=message.kind is Kind.VOICE)
    _draw(tx, step, views.verdict(step, asked, message.text))
    if step.judgement not in (None, Judgement.WRONG) and message.kind is Kind.TEXT:
        tx.delete(message.message_id)  # Or the answers would push the card off the screen.


def _missed_answer(tx: Transaction, state: OpenReview) -> str:
    """The answer that turned the card over, if that is what drew this screen."""
    typed = find_message(tx.db, tx.chat.id, state.view)
    if typed is None or not state.revealed or command(typed.text):
        return ""
    activity = activity_of(tx.db, tx.chat.id)
    # The button is only ever under such an answer, but the words may be typed at any time.
    tried = tx.message.kind is Kind.PRESS or (activity.kind == REVIEW and activity.detail.get("tried"))
    return typed.text if tried else ""


def _reworded(tx: Transaction, card: Card) -> Card:
    if pair := pair_in(tx.message.text):
        return edit_card(tx.db, tx.learner.id, card.id, tx.now, term=pair[0], meaning=pair[1])
    return reword(tx.db, tx.learner.id, card, tx.message.text, tx.now)


def _draw(tx: Transaction, step: Step, verdict: str = "") -> None:
    share = None if step.card else card_share(tx.db, tx.learner, tx.now, tx.settings.new_cards_per_day)
    prose, buttons = views.screen(step, tx.message.id, verdict, tx.now, share)
    if (card := step.card) and not step.editing and (step.review.revealed or quiz(card).mode is Mode.RECOGNITION):
        buttons[-1][:0] = listen_buttons(tx, f"fiszka {card.id}")
    outbox_id = tx.redraw(step.review.outbox_id, prose, buttons)
    save_review(tx.db, tx.chat.id, replace(step.review, view=tx.message.id, shown_at=tx.now, outbox_id=outbox_id))
    deleted = step.deleted.id if step.deleted else None
    if step.card:
        tried = bool(step.judgement and not step.graded)
        tx.keep_activity(REVIEW, _ATTENTION, tried=tried, editing=step.editing, deleted=deleted)
    elif step.review.done or deleted:  # Over, but a typed "cofnij" may still take the last move back.
        tx.keep_activity(REVIEW, timedelta(minutes=1), deleted=deleted)
    else:
        tx.end_activity(REVIEW)


def _reviewer(tx: Transaction) -> Reviewer:
    return Reviewer(tx.db, tx.learner, tx.settings.new_cards_per_day, tx.now)
