"""From tables to cards: every row gives cards, is a header or a title, or is reported."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pablo.cards.entry import Entry
from pablo.cards.record import Reading, Record
from pablo.errors import PabloError
from pablo.importer.archive import read_archive
from pablo.importer.language import echo, evidence, is_word, language, support
from pablo.importer.limits import MAX_COLUMNS
from pablo.importer.markup import without_markup
from pablo.importer.rows import HASTY, OtherLanguages, Outcome, Pair, Row, Side, Table, Tally, Trust, excerpt, spread
from pablo.importer.table import read_table, sections
from pablo.importer.vocabulary import SIDES, role
from pablo.polish import say

Finish = Callable[[Row, Entry], Record]

# A code page writes "?" for a letter that it lacks, and shows a letter of UTF-8 as two.
_LOST_LETTER = re.compile(r"\ufffd|\?[a-záéíóú]|[ÃĂÅĹÄÂ][^\x00-\x7f]|[\x80-\x9f]|[a-z][±¶¹³¿]+[a-z]")


def read_tables(
    tables: Sequence[Table], spanish: Side | None, tally: Tally, finish: Finish = lambda _, entry: Record(entry)
) -> None:
    """Among several tables, `spanish` leaves alone those that speak for themselves."""
    if len(tables) == 1 and read_archive(tables[0], tally):
        return
    tables = [_narrowed(table, tally) for table in tables]
    parts = [part for table in tables for part in (sections(table) if table.names is None else [table]) if part.rows]
    size, stated = sum(len(part.rows) for part in parts), {None: 0, "first": 1, "second": -1}[spanish]
    insist = bool(spanish) and len(tables) == 1 and sum(len(part.rows) > 1 for part in parts) <= 1
    trust = Trust(insist, hasty=size > HASTY, untitled=size == 1 or tables[0].names is not None)
    results = [read_table(part, stated, trust) for part in parts]
    doubts = list(map(_doubt, parts, results))
    if tally.reading.records or None in doubts:
        # Beside a sound list, an unlikely one is a table of grammar or a deck in another language.
        refused = {"foreign"} if spanish else {"foreign", "unsure"}
    elif spanish:
        results, refused = [read_table(part, stated, trust._replace(insist=True)) for part in parts], set()
    elif "unsure" in doubts:
        tally.reading.doubtful, refused = True, {"foreign"}
    else:
        raise _refusal([row for rows in results for row, outcome in rows if outcome not in ([], "one-side")])
    places = {table.sheet: at for at, table in enumerate(tables)}
    found = [(part.sheet, why, *own) for part, rows, why in zip(parts, results, doubts, strict=True) for own in rows]
    for sheet, doubt, row, outcome in sorted(found, key=lambda own: (places[own[0]], own[2].line)):
        if isinstance(outcome, str) or (outcome and doubt in refused):
            reason = outcome if isinstance(outcome, str) else "other-languages"
            is_garbled = any(map(_LOST_LETTER.search, row.cells))
            shown = Row(row.line, [*map(without_markup, row.cells)])
            tally.skip(shown, say(f"files-row-{'lost-letters' if is_garbled else reason}"), sheet)
        else:
            for pair in outcome:
                tally.take(row, partial(_record, pair, finish, tally), sheet)
    if not (spanish or trust.untitled):
        tally.reading.doubtful |= _is_shaky(tally.reading, sum(own[-1] in ("one-side", "heading") for own in found))
    if not (tally.reading.records or tally.reading.skipped):
        raise PabloError(say("files-no-pairs"))


def _narrowed(table: Table, tally: Tally) -> Table:
    """The first row that loses cells speaks for all."""
    if wide := next((row for row in table.rows if row.cells[MAX_COLUMNS:]), None):
        tally.skip(wide, say("files-row-too-wide", limit=MAX_COLUMNS), table.sheet)
        return replace(table, rows=[Row(line, cells[:MAX_COLUMNS]) for line, cells in table.rows])
    return table


def _doubt(table: Table, rows: Sequence[tuple[Row, Outcome]]) -> str | None:
    """What the dictionary has against a table as a whole."""
    pairs = [pair[:2] for _, outcome in rows if isinstance(outcome, list) for pair in outcome]
    sample = list(spread(pairs, 20))
    verdicts = [support(*two) for two in sample]
    confirmed, rejected = verdicts.count(1), sum(outcome == "other-languages" for _, outcome in rows)
    if not confirmed and (rejected >= len(pairs) or 2 * sum(evidence(*two) <= 0 for two in sample) > len(sample)):
        return "foreign"
    strange = sum(language(term, meaning)[0] < 0.45 and not is_word(term) for term, meaning in sample)
    unlikely = 2 * strange > len(sample) + 2 * confirmed or verdicts.count(-1) > 2 * confirmed + 1
    # A header that names no side may head anything, and bars also part a page's date from its topic.
    framed = table.header or (table.glue == "|" and len(rows) == 1 < len(table.rows[0].cells))
    # "tus - tu" may be Spanish on both sides.
    sound = sum(language(m)[0] < 0 and (support(t, m) > 0 or echo(t, m) > 0.3) for t, m in sample)
    off_topic = framed and sound <= rejected and SIDES.isdisjoint(map(role, table.header))
    return "unsure" if unlikely or off_topic else None


def _is_shaky(reading: Reading, unread: int) -> bool:
    """Whether many lines were hard to read and few cards are confirmed. The rest is then often misread too."""
    cards = [record.entry for record in spread(reading.records, 20)]
    is_hard = unread + len(reading.unsure) > max(3, len(reading.records) / 4)
    return is_hard and 2 * sum(support(card.term, card.meaning) > 0 for card in cards) < len(cards)


def _refusal(rejected: list[Row]) -> PabloError:
    text = " | ".join(rejected[0].filled) if rejected else ""
    if text and not _LOST_LETTER.search(text):
        return OtherLanguages(say("files-other-languages", row=excerpt(text)))
    return PabloError(say("files-row-lost-letters" if text else "files-no-pairs"))


def _record(pair: Pair, finish: Finish, tally: Tally, row: Row) -> Record:
    if _LOST_LETTER.search(pair.term) or _LOST_LETTER.search(pair.meaning):
        raise PabloError(say("files-row-lost-letters"))
    entry = Entry.checked(pair.term, pair.meaning, pair.example)
    if not pair.is_sure:
        tally.reading.unsure.append(entry)
    return finish(row, entry)
