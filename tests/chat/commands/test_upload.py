import io
import sys
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from pablo.cards.history import Grade
from pablo.importer import upload as reader
from pablo.store import imports
from pablo.store.batches import count_buffer
from pablo.store.records import PART
from pablo.store.reviews import grade_card
from tests.world import ANA, BEA, NOON

LIST = "Hiszpański;Polski\r\nla canción;piosenka\r\nla tortuga;żółw\r\nsamotne;\r\n".encode("cp1250")
SHIFTED = "el perro;kot\nel gato;krowa\nla vaca;stół\nla mesa;pies\n".encode()


async def upload(world, content):
    world.telegram.upload(ANA, "../słówka.csv", content)
    return await world.say()


async def test_a_list_becomes_cards_and_each_skipped_row_is_reported(world):
    report = await upload(world, LIST)
    assert list(world.cards()) == ["la canción", "la tortuga"]
    assert report.text.startswith("Nowe fiszki: 2. Już zapisane: 0. Pominięte wiersze: 1.\nWiersz 4")
    assert (await upload(world, LIST)).text.startswith("Nowe fiszki: 0. Już zapisane: 2.")


async def test_the_button_keeps_that_list_out_of_the_anki_buffer(world):
    world.add("el puente")
    await world.press(await upload(world, LIST), "Mam je już w Anki")
    assert world.do(count_buffer) == 1 and len(world.cards()) == 3


@pytest.mark.parametrize(("answer", "waiting"), [("mam je już w Anki", 0), ("nie", 2)])
async def test_the_buttons_words_do_the_same(world, answer, waiting):
    await upload(world, LIST)
    await world.say(answer)
    assert world.do(count_buffer) == waiting


async def test_where_the_languages_cannot_be_told_apart_the_learner_is_asked(world):
    question = await upload(world, b"radio;metro\n")
    assert world.cards() == {}
    await world.press(await world.press(question, "Hiszpański jest w drugiej"), "Mam je")
    assert list(world.cards()) == ["metro"] and world.do(count_buffer) == 0


async def test_a_list_that_looks_like_other_languages_is_refused_with_a_way_in(world):
    refusal = await upload(
        world, "the house;dom\nthe window;okno\nwith you;z tobą\nthe night;noc\nthe weather;pogoda\n".encode()
    )
    assert "--spanish" not in refusal.text and len(refusal.buttons) == 2 and world.cards() == {}


async def test_a_wrong_or_oversized_file_is_explained(world):
    assert "PDF" in (await upload(world, b"%PDF-1.7\n\0\1\2")).text
    huge = {"file_id": "x", "file_unique_id": "x", "file_size": 30 * 2**20}
    assert "20 MB" in (await world.say(None, document=huge)).text
    assert world.cards() == {} and world.telegram.count("getFile") == 1


async def test_an_import_is_undone_but_for_cards_that_existed_or_were_reviewed(world):
    world.add("el mar", "morze")
    report = await upload(world, "el mar - ocean\nel río - rzeka\nel lago - jezioro\n".encode())
    assert "el río → rzeka" in report.text
    world.do(grade_card, world.cards()["el lago"].id, Grade.GOOD, NOON)
    assert "Usunięte fiszki: 1. Zostają te" in (await world.press(report, "Cofnij import")).text
    assert list(world.cards()) == ["el mar", "el lago"]
    assert (await world.say("/plik cofnij 1")).text == "Nie ma czego cofać."


async def test_asking_twice_to_undo_offers_the_same_import_and_removes_nothing_unconfirmed(world):
    assert (await world.say("cofnij import")).text == "Nie ma czego cofać."
    await upload(world, LIST)
    await upload(world, "el río - rzeka\nel lago - jezioro\n".encode())
    offers = [await world.say("Cofnij import!"), await world.say("czy możesz cofnąć ostatni import?")]
    assert "el río, el lago" in offers[0].text and len(world.cards()) == 4
    for offer in offers:
        await world.press(offer, "Cofnij import")
    assert list(world.cards()) == ["la canción", "la tortuga"]


async def test_a_card_that_could_be_read_another_way_is_saved_and_named(world):
    report = await upload(world, b"la casa - dom\nel perro - pies\nla vaca - krowa ^^\n")
    assert report.text.endswith("Sprawdź tę parę, bo jej wiersz można odczytać też inaczej:\nla vaca → krowa ^^")
    assert len(world.cards()) == 3


async def test_a_doubtful_list_is_shown_and_saved_only_when_the_learner_agrees(world):
    question = await upload(world, SHIFTED)
    assert "el perro → kot" in question.text and world.cards() == {}
    await world.press(question, "Nie zapisuj")
    assert world.cards() == {}
    await world.press(await upload(world, SHIFTED), "Zapisz")
    assert len(world.cards()) == 4


@pytest.mark.parametrize(
    ("answer", "reply", "saved"),
    [
        ("tak", "Nowe fiszki: 4.", 4),
        ("Tak, zapisz to", "Nowe fiszki: 4.", 4),
        ("zapisz mimo to", "Nowe fiszki: 4.", 4),
        ("jasne, że tak", "Nowe fiszki: 4.", 4),
        ("nie", "Niczego nie zapisałem.", 0),
        ("Nie, nie zapisuj!", "Niczego nie zapisałem.", 0),
        ("anuluj import", "Niczego nie zapisałem.", 0),
        ("no nie, dzięki", "Niczego nie zapisałem.", 0),
    ],
)
async def test_the_doubt_may_be_answered_in_words(world, answer, reply, saved):
    await upload(world, SHIFTED)
    assert (await world.say(answer)).text.startswith(reply) and len(world.cards()) == saved


@pytest.mark.parametrize("is_typed", [False, True])
async def test_the_question_leaves_the_screen_once_the_list_is_saved(world, is_typed):
    question = await upload(world, SHIFTED)
    await (world.say("no dawaj") if is_typed else world.press(question, "Zapisz"))
    assert [shown.text[:15] for shown in world.screen()] == ["Nowe fiszki: 4."]


@pytest.mark.parametrize(
    ("answer", "terms"), [("pierwsza", ["radio"]), ("Hiszpański jest w drugiej", ["metro"]), ("nie, dzięki", [])]
)
async def test_the_spanish_column_may_be_named_in_words(world, answer, terms):
    await upload(world, b"radio;metro\n")
    await world.say(answer)
    assert list(world.cards()) == terms and world.model.prompts == []
    assert len(world.screen()) == (1 if terms else 2)


@pytest.mark.parametrize(("answer", "left"), [("cofnij", 0), ("usuń", 0), ("dobrze", 2)])
async def test_in_a_review_only_an_answer_to_the_undo_question_undoes(world, answer, left):
    await upload(world, LIST)
    await world.say("/powtorka", "pokaż", "cofnij import", answer)
    assert len(world.cards()) == left


@pytest.mark.parametrize(("answer", "left"), [("tak", 0), ("Tak, usuń", 0), ("nie usuwaj", 2), ("zapisz", 2)])
async def test_an_undo_may_be_confirmed_in_words(world, answer, left):
    await upload(world, LIST)
    await world.say("cofnij import", answer)
    assert len(world.cards()) == left


async def test_a_repeated_yes_undoes_one_import(world):
    await upload(world, LIST)
    await upload(world, "el río - rzeka\n".encode())
    await world.say("cofnij import", "tak", "tak")
    assert list(world.cards()) == ["la canción", "la tortuga"]


async def test_a_yes_to_something_else_saves_no_doubtful_list(world):
    await upload(world, SHIFTED)
    await world.say("co znaczy el perro?")
    await world.say("tak")
    assert "la mesa" not in world.cards()


def long_list(count):
    return "".join(f"la palabra {n};słowo {n}\n" for n in range(count)).encode()


async def test_an_import_that_is_cut_short_goes_on_where_it_stopped(world, monkeypatch):
    save, calls = imports.save_part, []

    def failing(*arguments):
        calls.append(state := save(*arguments))
        if len(calls) == 2:
            raise RuntimeError
        return state

    monkeypatch.setattr(imports, "save_part", failing)
    report = await upload(world, long_list(2 * PART + 1))
    assert report.text.startswith("Nowe fiszki: 1\xa0001. Już zapisane: 0.")
    assert [state.done for state in calls] == [PART, 2 * PART, 2 * PART, 2 * PART + 1]
    await world.press(report, "Cofnij import")
    assert world.cards() == {}


async def test_another_learner_is_answered_in_the_middle_of_a_long_import(world):
    world.telegram.upload(ANA, "lista.csv", long_list(60 * PART))
    await world.until(lambda: world.do(imports.latest_import))
    world.telegram.say(BEA, "/fiszki")
    await world.until(lambda: world.screen(BEA))
    assert not world.screen(ANA)


def wide_workbook(cells):
    book = openpyxl.Workbook()
    book.active.append(["la casa", "dom"])
    book.save(saved := io.BytesIO())
    with ZipFile(saved) as source, ZipFile(wide := io.BytesIO(), "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"</row>", b"<c><v>1</v></c>" * cells + b"</row>"))
    return wide.getvalue()


async def test_a_file_past_the_caps_is_refused_in_one_line(world, monkeypatch):
    monkeypatch.setattr(reader, "UPLOAD_SECONDS", 0.01)
    assert (await upload(world, LIST)).text.startswith("Nie zdążyłem")
    if sys.platform == "linux":
        monkeypatch.setattr(reader, "UPLOAD_SECONDS", 60)
        monkeypatch.setattr(reader, "UPLOAD_MEMORY", 200 * 2**20)
        assert (await upload(world, wide_workbook(2_000_000))).text.startswith("Ten plik nie mieści się w 200 MB")
    assert world.cards() == {}
