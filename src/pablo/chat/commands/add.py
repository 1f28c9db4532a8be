"""/dodaj: a pair, a pasted list, or a term that waits for its meaning."""

import asyncio
from collections.abc import Iterator

from pablo.cards.entry import MAX_TERM, Entry
from pablo.cards.record import Reading
from pablo.chat.claim import Fit
from pablo.chat.commands.lone_term import brought_back, completed, propose
from pablo.chat.commands.upload import undo_button
from pablo.chat.intent import is_polish_question, is_question, means, pair_in
from pablo.chat.views.advice import Note, doubt_note, pair, sense_button, sense_command
from pablo.domain.learner import Learner
from pablo.errors import PabloError
from pablo.importer.report import skipped_rows, to_check
from pablo.pipeline.exchange import Exchange, at_once
from pablo.pipeline.transaction import Transaction
from pablo.polish import say
from pablo.spanish.advice import doubt
from pablo.spanish.senses import new_senses
from pablo.store import cards, imports
from pablo.store.engine.database import Db

_MOST_BUTTONS = 5
_LONGEST_ALONE, _LONGEST_LISTED = 3, 5  # Words in a line with no sign, which may be a term or a side of a list.
_NEARLY_FULL = 3500  # Characters. Telegram sends a paste of over 4,096 as several messages.
_MOST_ADVISED = 50  # Cards. A longer list is for `pablo cards check`.


async def add(exchange: Exchange, text: str) -> None:
    said = exchange.message.text.strip()
    if (term := text.removesuffix(f" - {said}")) != text:  # The term came in the message before.
        meant = await asyncio.to_thread(completed, term, said)
        text = meant or text
    reading = await asyncio.to_thread(_read, text)
    await at_once(lambda tx, text: _add(tx, text, reading))(exchange, text)


def fits(db: Db, learner: Learner, so_far: str, text: str) -> Fit:
    """The text may complete the term given, or else be a pair, a term or a list. A question is none of them."""
    if so_far:
        return Fit.PERHAPS if completed(so_far.removesuffix(" -"), text) else Fit.NO
    lines = text.strip().splitlines() or [""]
    if sides := pair_in(lines[0]) or pair_in(text):
        if is_polish_question(sides[0]) or ("?" in sides[1] and "?" not in sides[0]):
            return Fit.NO
        is_command = means(sides[0].strip().partition(" ")[0], "add")  # As "zapisz la col - kapusta".
        return Fit.PERHAPS if is_command else Fit.SURELY
    if is_question(text) or means(text, "cancel"):
        return Fit.NO
    longest = _LONGEST_LISTED if lines[1:] else _LONGEST_ALONE
    return Fit.PERHAPS if all(len(line.split()) <= longest for line in lines) or _is_list(_read(text)) else Fit.NO


def _read(text: str) -> Reading | None:
    from pablo.importer.pasted import read_pasted

    return read_pasted(text)


def _is_list(reading: Reading | None) -> bool:
    return bool(reading and reading.records[1:])


def _add(tx: Transaction, text: str, reading: Reading | None) -> None:
    """The cards of a list, or else each line as it is written. A term alone waits for its meaning."""
    lines = [line for line in text.splitlines() if line.strip()]
    is_read = _is_list(reading) or (reading and reading.is_sure)
    if not lines:
        tx.await_argument("/dodaj")
        tx.reply(say("cards-how-to-add"))
    elif len(lines) == 1 and not (pair_in(text) or is_read) and len(text) <= MAX_TERM:
        propose(tx, text)
    elif reading:
        doubts = [say("import-doubtful-pasted")] if reading.doubtful else to_check(reading.unsure)
        remarks = [*skipped_rows(reading.skipped), *(doubts if lines[1:] or _is_list(reading) else ())]
        _save(tx, [record.entry for record in reading.records], remarks)
    else:
        _save_as_written(tx, lines)


def _save_as_written(tx: Transaction, lines: list[str]) -> None:
    entries, unpaired, remarks = [], [], []
    for line in lines:
        if sides := pair_in(line):
            try:
                entries.append(Entry.checked(*sides))
            except PabloError as error:
                remarks.append(f"{line[:60]}: {error}")
        else:
            unpaired.append(line)
    if unpaired:
        remarks += [f"{line[:60]}: {say('files-row-one-side')}" for line in unpaired if entries]
        remarks.append(say("cards-how-to-add"))
    if entries[1:]:  # The reader saw no Spanish-Polish list in them.
        remarks.append(say("import-doubtful-pasted"))
    _save(tx, entries, remarks)


def _save(tx: Transaction, entries: list[Entry], remarks: list[str]) -> None:
    """Several new cards count as an import, so that one tap takes a misread list back."""
    outcomes = [cards.add_card(tx.db, tx.learner.id, entry, tx.now) for entry in entries]
    remarks = [*brought_back(tx, (added.card for added in outcomes)), *remarks]
    advised = len(entries) <= _MOST_ADVISED
    notes = [note for own in zip(entries, outcomes, strict=True) for note in _notes(*own, advised=advised)]
    buttons = [[note.button] for note in notes if note.button][:_MOST_BUTTONS]
    if len(new := [added for added in outcomes if not added.dup]) > 1:
        buttons.append([undo_button(imports.count_as_import(tx.db, tx.learner.id, new, tx.now))])
    if not entries or len(tx.message.text) > _NEARLY_FULL:
        tx.await_argument("/dodaj")
    tx.reply("\n".join([*(note.text for note in notes), *remarks]), buttons)


def _notes(entry: Entry, added: cards.Added, *, advised: bool) -> Iterator[Note]:
    """What the learner writes is stored as written, and the dictionary only advises."""
    card = added.card
    done = say("cards-duplicate" if added.dup else "cards-added", card=pair(card.entry))
    if advised and added.dup and (sense := ", ".join(new_senses(entry.meaning, card.entry.meaning, entry.term))):
        yield Note(done, button := sense_button(card, sense))
        if not button:
            yield Note(say("cards-sense-typed", command=sense_command(card, sense)))
    else:
        yield Note(done)
        if advised and not added.dup and (proposal := doubt(entry.term, entry.meaning)):
            yield doubt_note(entry, proposal, card)
