"""Working out a learner's progress from their cards, their log, their questions and the course."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache
from itertools import pairwise

from pablo.cards.history import Grade
from pablo.cards.schedule import KNOWN_LEVEL, Memory
from pablo.clock import local_day, moment_on
from pablo.course.catalogue import outlines
from pablo.course.path import load_path
from pablo.domain.learner import Learner
from pablo.progress.figures import (
    FORECAST_DAYS,
    RETENTION_DAYS,
    Place,
    Progress,
    forecast,
    history_days,
    running_total,
    streak,
)
from pablo.store import study
from pablo.store.batches import count_buffer
from pablo.store.engine.database import Db
from pablo.store.reviews import count_due
from pablo.store.study_days import days_studied

DayOf = Callable[[int], date]


def load_progress(db: Db, learner: Learner, now: datetime, new_per_day: int) -> Progress:
    """A long log takes a second to read, so a process that serves other chats must not call this itself."""
    today, day_of = local_day(now, learner.zone), _days_in(learner.zone)
    live = study.schedules(db, learner.id)
    known = sum(known_now(card, now) for card in live)
    created = Counter(day_of(card.created_at) for card in live)
    newly_known = _newly_known(live, now, day_of)
    days = history_days(today, [*created, *newly_known])

    scheduled = [card.due for card in live if not card.new]
    due_now = count_due(db, learner, now, new_per_day)
    new_today = max(0, due_now - sum(due <= now.timestamp() for due in scheduled))
    horizon = (now + timedelta(FORECAST_DAYS)).timestamp()  # A new card may be put off too, as a suspended one is.
    new_later = max(0, sum(card.new and card.due < horizon for card in live) - new_today)
    return Progress(
        today=today,
        cards_by_day=running_total(days, len(live), created),
        known_by_day=running_total(days, known, newly_known),
        faded=sum(_learnt(card, now) for card in live) - known,
        due_now=due_now,
        due_by_day=forecast(today, Counter(map(day_of, scheduled)), new_today, new_later, new_per_day),
        retention=_retention(db, learner, today, day_of),
        streak=streak(today, days_of_study(db, learner)),
        waiting_for_anki=count_buffer(db, learner.id),
        course=_place(db, learner, now),
    )


def known_now(card: study.Schedule, now: datetime) -> bool:
    return _learnt(card, now) and bool(card.known) and card.known[-1] > now.timestamp()


def days_of_study(db: Db, learner: Learner) -> set[date]:
    return {*map(_days_in(learner.zone), study.times_of_study(db, learner.id)), *days_studied(db, learner.id)}


def _learnt(card: study.Schedule, now: datetime) -> bool:
    """Known when it was last reviewed, however long ago that was."""
    return Memory(now, card.stability).level >= KNOWN_LEVEL


def _newly_known(live: Iterable[study.Schedule], now: datetime, day_of: DayOf) -> Counter[date]:
    """Less the words that were missed, or that faded, on each day."""
    changes = Counter[date]()
    for card in live:
        for index, moment in enumerate(card.known[:-1] if known_now(card, now) else card.known):
            changes[day_of(moment)] += -1 if index % 2 else 1
    return changes


def _retention(db: Db, learner: Learner, today: date, day_of: DayOf) -> float | None:
    """A first sight, or a second try on the same day, tests no memory."""
    first = today - timedelta(days=RETENTION_DAYS - 1)
    tested = recalled = 0
    for before, event in pairwise(study.logs_touched(db, learner.id, moment_on(first, time.min, learner.zone))):
        if event.grade and event.card_id == before.card_id and first <= (day := day_of(event.at)) <= today:
            seen_earlier = day_of(before.at) < day if before.grade else bool(before.level)
            tested += seen_earlier
            recalled += seen_earlier and event.grade != Grade.AGAIN
    return recalled / tested if tested else None


def _place(db: Db, learner: Learner, now: datetime) -> Place | None:
    path = load_path(db, learner, now)
    return Place(path.current, path.finished, len(outlines())) if path.done else None


def _days_in(zone: tzinfo) -> DayOf:
    of_quarter_hour = cache(lambda quarter: datetime.fromtimestamp(900 * quarter, zone).date())
    return lambda seconds: of_quarter_hour(seconds // 900)
