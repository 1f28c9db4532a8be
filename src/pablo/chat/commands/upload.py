"""A word list or a deck sent to the bot."""

import asyncio
import time
from collections.abc import Awaitable
from typing import TypeVar

from pablo.chat.claim import Fit
from pablo.chat.intent import means
from pablo.child import ChildFailed
from pablo.domain.learner import Learner
from pablo.domain.message import Kind, Message
from pablo.domain.outgoing import Button
from pablo.errors import PabloError
from pablo.importer.report import skipped_rows
from pablo.importer.rows import OtherLanguages, Side, UnclearColumns
from pablo.importer.upload import Upload, read_upload
from pablo.pipeline.exchange import Exchange, number
from pablo.pipeline.transaction import Transaction
from pablo.polish import say
from pablo.store import imports, outbox
from pablo.store.engine.database import Db
from pablo.store.inbox import find_message
from pablo.store.records import PART, mark_already_in_anki

_SIDES: dict[str, Side] = {"1": "first", "2": "second"}
_COLUMNS = {key: f"{side}_column" for key, side in _SIDES.items()}  # The phrases that name them.
T = TypeVar("T")


async def upload(exchange: Exchange, _: str) -> None:
    await _take(exchange, exchange.message, side="0", wish="")


async def follow_up(exchange: Exchange, argument: str) -> None:
    """A button under a file, or the same in words: `/plik ID SIDE [tak|nie|anki]` or `/plik cofnij [IMPORT [nie]]`.

    Telegram keeps the file, so it is read again and nothing has to be remembered meanwhile.
    """
    first, _, rest = argument.partition(" ")
    second, _, wish = next((key for key, phrase in _COLUMNS.items() if means(rest, phrase)), rest).partition(" ")
    if first == "cofnij" and means(wish, "decline"):
        await exchange.reply(say("import-undo-declined"))
    elif first == "cofnij":
        await (_undo(exchange, number(second)) if second else exchange.finish(_offer_undo))
    elif any(means(words, "decline") for words in (first, rest, wish)):
        await exchange.finish(lambda tx: tx.show(say("import-declined")))
    else:
        sent = await exchange.pablo.store.read(find_message, exchange.chat.id, number(first))
        if sent is None or sent.kind is not Kind.FILE:
            await exchange.reply(say("import-how-to"))
        else:
            if not wish.startswith("anki"):
                await exchange.record(lambda tx: _take_question_away(tx, sent))
            await _take(exchange, sent, second, wish)


def fits(db: Db, learner: Learner, so_far: str, text: str) -> Fit:
    """What a button says may be typed instead."""
    match so_far.split():
        case ["cofnij", _]:
            answers = ["agree_to_undo", "decline"]
        case [_, _, "anki"]:
            answers = ["already_in_anki"]
        case [_, _]:
            answers = ["agree", "decline"]
        case _:
            answers = [*_COLUMNS.values(), "decline"]
    return Fit.PERHAPS if any(means(text, phrase) for phrase in answers) else Fit.NO


def undo_button(import_id: int) -> Button:
    return Button(say("import-undo-button"), f"/plik cofnij {import_id}")


async def _take(exchange: Exchange, sent: Message, side: str, wish: str) -> None:
    async with exchange.pablo.channel.typing(exchange.chat.address):
        if not (file := await _read(exchange, sent, side)):
            return
        if wish.startswith("anki"):
            await _keep_out(exchange, file)
        elif file.overview.doubtful and not wish:
            await exchange.finish(lambda tx: _ask(tx, file, f"/plik {sent.id} {side}"))
        else:
            await _save(exchange, file, Button(say("import-in-anki-button"), f"/plik {sent.id} {side} anki"))


def _ask(tx: Transaction, file: Upload, command: str) -> None:
    tx.await_argument(command)
    lines = [say("import-doubtful"), "", *file.overview.first_pairs, "", say("import-confirm")]
    choices = [Button(say("import-yes-button"), f"{command} tak"), Button(say("import-no-button"), "/plik nie")]
    tx.reply("\n".join(lines), [choices])


def _ask_column(tx: Transaction, question: str, command: str) -> None:
    tx.await_argument(command)
    tx.reply(question, [[Button(say(f"import-spanish-{name}"), f"{command} {key}")] for key, name in _SIDES.items()])


def _take_question_away(tx: Transaction, sent: Message) -> None:
    """Once it is answered, its other button would save the list twice, or claim that nothing was saved."""
    if tx.message.kind is Kind.PRESS:
        tx.delete(tx.message.message_id)
        return
    last, buttons = outbox.last_buttons(tx.db, tx.chat.id)
    if any(button.command.startswith(f"/plik {sent.id} ") for row in buttons for button in row):
        tx.delete(last)


async def _read(exchange: Exchange, sent: Message, side: str) -> Upload | None:
    """The file's contents, or None once the learner has been told why not."""
    content = await exchange.pablo.channel.download(sent.file_id)
    try:
        return await read_upload(content, _SIDES.get(side), exchange.pablo.clock.now(), PART)
    except (UnclearColumns, OtherLanguages) as doubt:
        question = say("import-which-column" if isinstance(doubt, UnclearColumns) else "import-other-languages")
        await exchange.finish(lambda tx: _ask_column(tx, question, f"/plik {sent.id}"))
    except ChildFailed:
        raise
    except PabloError as error:
        await exchange.reply(str(error))
    return None


async def _save(exchange: Exchange, file: Upload, in_anki: Button) -> None:
    """The message stays on the queue until the last part is in, so after a crash the import goes on."""
    store, learner, now = exchange.pablo.store, exchange.learner.id, exchange.pablo.clock.now()
    state = await store.write(learner, imports.open_import, learner, now, exchange.message.id)
    for index in range(-(-state.done // PART), len(file.parts)):
        records = file.part(index)
        state = await _in_turn(store.write(learner, imports.save_part, learner, state, records, file.from_anki, now))

    await exchange.finish(lambda tx: _report(tx, file, state, in_anki))


def _report(tx: Transaction, file: Upload, state: imports.Import, in_anki: Button) -> None:
    seen, buttons = file.overview, []
    lines = [seen.summary(state.added, state.reviews), *skipped_rows(seen.first_skipped)]
    if more := seen.skipped - len(seen.first_skipped):
        lines.append(say("import-more-skipped", count=more))
    if state.added:
        lines += ["", say("import-first-pairs"), *seen.first_pairs]
        lines += ["", *seen.to_check] if seen.to_check else []
        buttons = [undo_button(state.id)]
    if state.added and file.for_anki:
        buttons.insert(0, in_anki)
        tx.await_argument(in_anki.command)
    tx.reply("\n".join(lines), [buttons] if buttons else ())


async def _keep_out(exchange: Exchange, file: Upload) -> None:
    store, learner, count = exchange.pablo.store, exchange.learner.id, 0
    for index in range(len(file.parts)):
        count += await _in_turn(store.write(learner, mark_already_in_anki, learner, file.part(index)))
    await exchange.reply(say("import-kept-out", count=count))


def _offer_undo(tx: Transaction) -> None:
    """Words only lead to a question: a learner repeats messages, and each would undo one more import."""
    if latest := imports.latest_import(tx.db, tx.learner.id):
        terms = ", ".join(imports.first_terms(tx.db, latest))
        tx.await_argument((button := undo_button(latest)).command)
        tx.reply(say("import-undo-which", terms=terms), [[button]])
    else:
        tx.reply(say("import-undone", removed=0, kept=0))


async def _undo(exchange: Exchange, import_id: int) -> None:
    store, learner, undone = exchange.pablo.store, exchange.learner.id, imports.Undone()
    now = exchange.pablo.clock.now()
    while part := await _in_turn(store.write(learner, imports.undo_part, learner, import_id, now)):
        undone += part
    await exchange.reply(say("import-undone", removed=undone.removed, kept=undone.kept))


async def _in_turn(write: Awaitable[T]) -> T:
    """Rest for as long as a part took. Another learner's message needs several writes, and should not wait for each."""
    began = time.monotonic()
    result = await write
    await asyncio.sleep(min(1, time.monotonic() - began))
    return result
