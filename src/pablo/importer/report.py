"""Telling the learner what a file held and how its import went."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from pablo.cards.entry import Entry
from pablo.cards.record import InAnki, Reading, Skipped
from pablo.importer.rows import excerpt
from pablo.polish import say

_PAIRS_SHOWN = 5
_SKIPPED_SHOWN = 30
_UNSURE_SHOWN = 10


@dataclass(frozen=True, slots=True)
class Overview:
    rows: int
    skipped: int
    suspended: int
    doubtful: bool
    first_pairs: list[str]
    first_skipped: list[Skipped]
    to_check: list[str]

    def summary(self, added: int, reviews: int) -> str:
        sentences = [say("import-summary", added=added, duplicates=self.rows - added, skipped=self.skipped)]
        sentences += [say("import-reviews", count=reviews)] if reviews else []
        sentences += [say("import-suspended", count=self.suspended)] if self.suspended else []
        return " ".join(sentences)


def overview(reading: Reading) -> Overview:
    suspended = sum(record.is_suspended for record in reading.records) if reading.from_anki else 0
    pairs, skipped = [_shown(record.entry) for record in reading.records[:_PAIRS_SHOWN]], reading.skipped
    return Overview(
        len(reading.records),
        len(skipped),
        suspended,
        reading.doubtful,
        pairs,
        skipped[:_SKIPPED_SHOWN],
        to_check(reading.unsure, _UNSURE_SHOWN),
    )


def to_check(unsure: Sequence[Entry], limit: int | None = None) -> list[str]:
    """The cards whose lines could be read another way, under a line that says so."""
    shown = [_shown(entry) + (f" (np. {excerpt(entry.example)})" if entry.example else "") for entry in unsure[:limit]]
    more = [say("import-more-unsure", count=len(unsure) - len(shown))] * (len(unsure) > len(shown))
    return [say("import-unsure", count=len(unsure)), *shown, *more] if unsure else []


def _shown(entry: Entry) -> str:
    return f"{excerpt(entry.term)} → {excerpt(entry.meaning)}"


def as_already_in_anki(reading: Reading) -> Reading:
    """The same reading, with none of its cards bound for the buffer."""
    records = [
        replace(record, anki=InAnki.FOREIGN) if record.anki is InAnki.WAITING else record for record in reading.records
    ]
    return replace(reading, records=records)


def skipped_rows(skipped: Iterable[Skipped]) -> Iterator[str]:
    for row in skipped:
        yield say("import-skipped", line=str(row.line), text=row.text, reason=row.reason)
