"""The one table of chat commands. Each one's description is in `menu.ftl`, and its plain words in `phrases.toml`."""

from collections.abc import Callable
from typing import NamedTuple

from pablo.chat.claim import Fit
from pablo.chat.commands import (
    add,
    anki,
    ask,
    card_offer,
    cards,
    course,
    dictionary,
    drill,
    end,
    exercise_exits,
    lesson,
    memory,
    mistakes,
    reading,
    recap,
    redo,
    review,
    scene,
    settings,
    speak,
    standing,
    today,
    upload,
    walk,
)
from pablo.domain.learner import Learner
from pablo.pipeline.exchange import Exchange, Handler
from pablo.polish import say
from pablo.store.engine.database import Db


class Command(NamedTuple):
    handle: Handler
    group: str = ""  # Its part of /pomoc. Without one, it is only for buttons.
    in_menu: bool = False  # Telegram's menu holds the dozen that are used most.
    fits: Callable[[Db, Learner, str, str], Fit] | None = None  # Given the argument so far and the next text.


async def show_help(exchange: Exchange, _: str) -> None:
    groups: dict[str, list[str]] = {}
    for name, command in COMMANDS.items():
        if command.group:
            groups.setdefault(command.group, []).append(f"/{name} - {say(f'menu-{name}')}")
    listing = "\n\n".join("\n".join([say(f"menu-group-{group}"), *lines]) for group, lines in groups.items())
    await exchange.reply(say("menu-help", commands=listing))


def menu() -> list[tuple[str, str]]:
    return [(name, say(f"menu-{name}")) for name, command in COMMANDS.items() if command.in_menu]


COMMANDS = {
    "dzis": Command(today.today, "study", in_menu=True),
    "kurs": Command(course.course, "study", in_menu=True),
    "lekcja": Command(lesson.lesson, "study", in_menu=True),
    "powtorka": Command(review.review, "study", in_menu=True),
    "slowo": Command(dictionary.word, "study", in_menu=True, fits=dictionary.fits),
    "odmien": Command(dictionary.conjugate, "study", in_menu=True, fits=dictionary.fits),
    "cwicz": Command(drill.drill, "study", in_menu=True),
    "test": Command(course.placement, "study"),
    "scenka": Command(scene.start_scene, "study", in_menu=True),
    "powiedz": Command(speak.speak, "study", fits=speak.fits),
    "spacer": Command(walk.walk, "study"),
    "czytaj": Command(reading.read, "study", fits=reading.fits_text),
    "ponow": Command(redo.redo, "talk", in_menu=True),
    "nowy": Command(lesson.new_thread, "talk"),
    "fiszki": Command(cards.show_cards, "cards"),
    "dodaj": Command(add.add, "cards", fits=add.fits),
    "usun": Command(cards.delete, "cards", fits=cards.fits_delete),
    "anki": Command(anki.send_now, "cards"),
    "postep": Command(standing.progress, "you", in_menu=True),
    "bledy": Command(mistakes.mistakes, "you"),
    "pamiec": Command(memory.show_memory, "you"),
    "ustawienia": Command(settings.settings, "you", in_menu=True, fits=settings.fits),
    "start": Command(settings.start, "you"),
    "pomoc": Command(show_help, "you", in_menu=True),
    "help": Command(show_help),
    "dalej": Command(lesson.onward),
    "koniec": Command(end.end),
    "fiszka": Command(card_offer.take_offer),
    "zapamietaj": Command(memory.remember, fits=memory.fits_fact),
    "zapomnij": Command(memory.erase),
    "umiem": Command(recap.show_skills),
    "podsumuj": Command(recap.show_recap),
    "tekst": Command(reading.turn),
    "przywroc": Command(cards.restore),
    "posluchaj": Command(speak.listen),
    "wymowa": Command(speak.pronounce),
    "plik": Command(upload.follow_up, fits=upload.fits),
    "zadanie": Command(exercise_exits.exercise_button),
    "pytanie": Command(ask.it_was_a_question),
}
