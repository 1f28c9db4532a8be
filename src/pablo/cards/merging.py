"""The rows of one file that hold the same term make one card."""

import re
from collections.abc import Iterable
from dataclasses import replace

from pablo.cards.entry import MAX_MEANING
from pablo.cards.key import term_key
from pablo.cards.record import Record

_BETWEEN_SENSES = re.compile(r"[,;] (?![^(]{0,100}\))")


def merged(records: Iterable[Record]) -> list[Record]:
    """The first row gives the spelling, each adds its senses, and the longest history is kept."""
    cards: dict[str, Record] = {}
    owners: dict[str, str] = {}
    for record in records:
        key = term_key(record.entry.term)
        if record.guid and owners.setdefault(record.guid, key) != key:  # A row copied in a spreadsheet.
            record = replace(record, guid=None)
        cards[key] = _joined(cards[key], record) if key in cards else record
    return list(cards.values())


def _joined(first: Record, second: Record) -> Record:
    meaning = first.entry.meaning
    if second.entry.meaning != meaning and len(meaning) + len(second.entry.meaning) + 2 <= MAX_MEANING:
        known = {term_key(sense) for sense in _BETWEEN_SENSES.split(meaning)}
        new = [sense for sense in _BETWEEN_SENSES.split(second.entry.meaning) if term_key(sense) not in known]
        meaning = ", ".join([meaning, *new])
    entry = replace(first.entry, meaning=meaning, example=first.entry.example or second.entry.example)
    longest = max(first, second, key=lambda record: len(record.history))
    # Of two notes with one term, people suspend the spare one.
    is_spare = longest.is_suspended and first.is_suspended != second.is_suspended
    return replace(first, entry=entry, history=longest.history[:-1] if is_spare else longest.history)
