"""A card as it travels in a file."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum

from pablo.cards.entry import Entry
from pablo.cards.history import Event, HeadStart

NEVER = datetime(2200, 1, 1, tzinfo=UTC)  # When a note that is suspended in Anki is due.


class InAnki(StrEnum):
    WAITING = "waiting"
    EXPORTED = "exported"
    FOREIGN = "foreign"  # It was in the learner's Anki before Pablo knew it, so it is never sent there.


@dataclass(frozen=True, slots=True)
class Record:
    """An entry with whatever else its file knows. All times are aware and in UTC."""

    entry: Entry
    history: tuple[Event, ...] = ()
    anki: InAnki = InAnki.WAITING
    guid: str | None = None
    created_at: datetime | None = None
    changed_at: datetime | None = None
    deleted_at: datetime | None = None

    @property
    def is_suspended(self) -> bool:
        return any(isinstance(event, HeadStart) and event.due == NEVER for event in self.history[-1:])


@dataclass(frozen=True, slots=True)
class Skipped:
    """A row that gave no card. `line` counts from 1: a line of text, a row of a sheet, or a note of a deck."""

    line: int
    text: str
    reason: str


@dataclass(slots=True)
class Reading:
    """All that one file holds."""

    records: list[Record] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    from_anki: bool = False
    unsure: list[Entry] = field(default_factory=list)  # Those of the records whose line could be read another way.
    doubtful: bool = False  # The dictionary does not bear the pairs out, so the learner should see them first.

    @property
    def is_sure(self) -> bool:
        return not (self.doubtful or self.unsure)
