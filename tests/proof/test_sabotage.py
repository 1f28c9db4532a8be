"""The proofs can fail. Each sabotage is a bug that a bot might really have, and the rule for it must catch it."""

import unicodedata
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import Phase
from sqlalchemy import delete, func, select, update

from pablo.anki import batch
from pablo.pipeline import deliver, retract
from pablo.store import batches, cards, inbox, outbox, tables
from pablo.store.reviews import reschedule
from pablo.style.guard import Guard
from tests.proof import rules
from tests.proof.fate import CALM, Mishaps
from tests.proof.length import only_in_the_long_run
from tests.proof.machine import explore
from tests.proof.scenario import play, play_activities
from tests.proof.trial import Trial


def a_message_is_ticked_off_before_it_is_sent(patch):
    deliver_one = deliver._deliver_one

    async def hasty(pablo, chat, outgoing):
        await pablo.store.write(chat.learner_id, outbox.mark_done, outgoing.id, None, pablo.clock.now())
        await deliver_one(pablo, chat, outgoing)

    patch(deliver, "_deliver_one", hasty)


def an_update_is_new_whenever_it_comes(patch):
    enqueue = inbox.enqueue

    def under_a_new_name(db, chat_id, incoming, **options):
        count = db.scalar(select(func.count()).select_from(tables.inbox))
        enqueue(db, chat_id, replace(incoming, identity=f"{count}"), **options)

    patch(inbox, "enqueue", under_a_new_name)


def the_outbox_is_read_newest_first(patch):
    unsent = outbox.unsent
    patch(outbox, "unsent", lambda db, chat_id: unsent(db, chat_id)[::-1])


def a_redo_forgets_to_delete(patch):
    async def nothing(*_):
        return True

    patch(retract, "erase_message", nothing)


def the_key_is_not_normalised(patch):
    """A composed "í" and an "i" with an accent after it become two terms."""

    class Careless:
        category = staticmethod(unicodedata.category)
        combining = staticmethod(unicodedata.combining)
        normalize = staticmethod(lambda form, text: text if form != "NFD" else unicodedata.normalize(form, text))

    patch("pablo.cards.key.unicodedata", Careless)
    patch("pablo.cards.entry.unicodedata", Careless)
    patch("pablo.importer.markup.normalize", Careless.normalize)


def a_duplicate_starts_its_card_afresh(patch):
    keep_card = cards.keep_card

    def keep_and_reset(db, card_id):
        keep_card(db, card_id)
        db.execute(delete(tables.log).where(tables.log.c.card_id == card_id))
        reschedule(db, card_id, db.scalar(select(tables.cards.c.created_at).where(tables.cards.c.id == card_id)), [])

    patch(cards, "keep_card", keep_and_reset)


def a_redo_withdraws_reviewed_cards_too(patch):
    patch("pablo.store.reviews.keep_card", lambda db, card_id: None)


def a_duplicate_overwrites_the_meaning(patch):
    add_card = cards.add_card

    def overwriting(db, learner_id, entry, now):
        added = add_card(db, learner_id, entry, now)
        db.execute(update(tables.cards).where(tables.cards.c.id == added.card.id).values(meaning=entry.meaning))
        return added

    patch(cards, "add_card", overwriting)


def cards_count_as_exported_before_they_are_delivered(patch):
    open_batch = batch._open

    def open_and_close(db, learner, order, now):
        opened, records = open_batch(db, learner, order, now)
        if opened:
            batches.close_batch(db, opened, now)
        return opened, records

    patch(batch, "_open", open_and_close)


def the_guard_trusts_a_rewrite(patch):
    patch(Guard, "enforce", lambda guard, prose: prose)


def a_question_is_put_without_what_is_on_the_screen(patch):
    patch("pablo.chat.activities.owner", lambda exchange: None)


def a_draft_shows_whatever_has_been_written(patch):
    patch("pablo.tutor.tutor.settled", lambda prose: prose)


# The sabotage, the rule that it breaks, and what must go wrong in the fixed story for it to show.
SABOTAGES = [
    (a_message_is_ticked_off_before_it_is_sent, rules.no_message_is_lost, Mishaps(kills=frozenset({7}))),
    (an_update_is_new_whenever_it_comes, rules.no_message_is_repeated_without_cause, CALM),
    (the_outbox_is_read_newest_first, rules.no_message_is_reordered, CALM),
    (a_redo_forgets_to_delete, rules.a_redo_erases_the_last_answer_and_nothing_else, CALM),
    (a_question_is_put_without_what_is_on_the_screen, rules.each_text_goes_to_its_owner, CALM),
    (the_key_is_not_normalised, rules.no_card_is_doubled, CALM),
    (a_duplicate_overwrites_the_meaning, rules.the_cards_are_those_taught, CALM),
    (a_duplicate_starts_its_card_afresh, rules.no_progress_is_reset, CALM),
    (a_redo_withdraws_reviewed_cards_too, rules.no_progress_is_reset, CALM),
    (cards_count_as_exported_before_they_are_delivered, rules.no_card_is_missing_from_the_exports, CALM),
    (the_guard_trusts_a_rewrite, rules.no_banned_text_is_shown, CALM),
    (a_draft_shows_whatever_has_been_written, rules.every_frame_is_whole_sentences_of_the_chat_s_own_answer, CALM),
]
each_sabotage = pytest.mark.parametrize(
    ("sabotage", "rule", "mishaps"), SABOTAGES, ids=[sabotage.__name__ for sabotage, *_ in SABOTAGES]
)


def test_every_rule_has_a_sabotage():
    assert {rule for _, rule, _ in SABOTAGES} == set(rules.RULES)


@each_sabotage
def test_the_fixed_story_catches(sabotage, rule, mishaps, monkeypatch):
    sabotage(monkeypatch.setattr)
    monkeypatch.setattr(rules, "RULES", [rule])
    with pytest.raises(rules.Broken, match=rule.__name__):
        for story in (play, play_activities):
            with closing(Trial()) as trial:
                story(trial, mishaps)


@only_in_the_long_run
@each_sabotage
def test_random_histories_find_by_themselves(sabotage, rule, mishaps, monkeypatch):
    sabotage(monkeypatch.setattr)
    monkeypatch.setattr(rules, "RULES", [rule])
    # Hypothesis replays a failure, and wraps it in a group if the threads fall differently the second time.
    with pytest.raises((rules.Broken, ExceptionGroup)) as caught:
        explore(lambda: "", histories=200, phases=[Phase.generate])
    assert ExceptionGroup("", [caught.value]).subgroup(rules.Broken)
