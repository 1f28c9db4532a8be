import io
import json
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pablo.anki.markup import plain
from pablo.cards.history import Grade
from pablo.cards.merging import merged
from pablo.cards.record import NEVER, InAnki
from pablo.errors import PabloError
from pablo.importer import anki_deck
from pablo.importer.files import read_file
from pablo.importer.rows import OtherLanguages
from pablo.progress.measure import load_progress
from pablo.store.records import import_records
from pablo.store.reviews import due_cards, grade_card
from tests.anki.judge import opened

DECKS = Path(__file__).parent / "decks"
NOW = datetime(2026, 3, 1, tzinfo=UTC)


@pytest.fixture
def anki(tmp_path):
    with opened(tmp_path) as judge:
        yield judge


def terms(path, **options):
    return [record.entry.term for record in read_file(path, now=NOW, **options).records]


@pytest.mark.parametrize("name", ["es-pl-current.apkg", "es-pl-legacy.apkg"])
def test_a_deck_gives_plain_cards_with_their_reviews(name):
    reading = read_file(DECKS / name, now=NOW)
    cards = [{"term": r.entry.term, "meaning": r.entry.meaning, "reviews": len(r.history)} for r in reading.records]
    assert cards == json.loads((DECKS / "es-pl.json").read_text(encoding="utf-8"))
    assert {(record.anki, record.guid) for record in reading.records} == {(InAnki.FOREIGN, None)}
    assert (reading.from_anki, reading.skipped) == (True, [])


@pytest.mark.parametrize("route", ["current", "legacy", "text"])
def test_a_deck_is_chosen_with_its_subdecks(anki, route):
    anki.add("la casa", "dom", deck="Hiszpański")
    anki.add("el perro", "pies", deck="Hiszpański::Zwierzęta")
    anki.add("woda", "el agua", deck="Hiszpański 2")
    anki.add("the house", "dom", deck="Angielski")
    path = anki.export_text() if route == "text" else anki.export_package(legacy=route == "legacy")
    assert terms(path, deck="HISZPAŃSKI") == ["la casa", "el perro"]
    assert terms(path, deck="Zwierzęta") == ["el perro"]
    assert terms(path) == ["la casa", "el perro", "el agua"]
    assert [row.text for row in read_file(path, now=NOW).skipped] == ["the house | dom"]
    with pytest.raises(OtherLanguages):
        terms(path, deck="Angielski")
    with pytest.raises(PabloError, match=r"Nie ma talii „Włoski”.*„Angielski”.*„Hiszpański::Zwierzęta”"):
        terms(path, deck="Włoski")


@pytest.mark.parametrize("legacy", [False, True])
def test_a_whole_collection_is_read_and_its_other_notes_reported(anki, tmp_path, legacy):
    anki.add("la casa", "dom", kind="Basic (and reversed card)")
    anki.add("Tengo un {{c1::perro}}", "pies", kind="Cloze")
    anki.add('<img src="gato.png">', "kot")
    anki.col.export_collection_package(str(path := tmp_path / "all.colpkg"), include_media=False, legacy=legacy)
    reading = read_file(path, now=NOW)
    assert [record.entry.term for record in reading.records] == ["la casa"]
    assert [(row.line, row.reason[:12]) for row in reading.skipped] == [(2, "To notatka z"), (3, "Brakuje pary")]


def test_fields_are_found_by_their_names(anki):
    models = anki.col.models
    model = models.by_name("Basic")
    model["flds"][0]["name"], model["flds"][1]["name"] = "Nr", "Polski"
    for name in ("Przykład", "Español"):
        models.add_field(model, models.new_field(name))
    models.update_dict(model)
    anki.add("1", "mapa", "Mira el mapa.", "plano")
    [record] = read_file(anki.export_package(), now=NOW).records
    assert (record.entry.term, record.entry.meaning, record.entry.example) == ("plano", "mapa", "Mira el mapa.")


def test_only_reviews_that_anki_counts_are_taken(anki):
    card = anki.add("la casa", "dom").cards()[0]
    before_reset, reset, again, cram, manual, easy = (
        (3, 1, 2500),
        (0, 4, 0),
        (1, 0, 0),
        (3, 3, 0),
        (0, 4, 2500),
        (4, 1, 2500),
    )
    for second, (ease, kind, factor) in enumerate([before_reset, reset, again, cram, manual, easy]):
        row = (1000 * (int(NOW.timestamp()) + second), card.id, ease, factor, kind)
        anki.col.db.execute("INSERT INTO revlog VALUES (?, ?, 0, ?, 0, 0, ?, 0, ?)", *row)
    [record] = read_file(anki.export_package(), now=NOW).records
    assert [(review.at, review.grade) for review in record.history] == [
        (NOW.replace(second=2), Grade.AGAIN),
        (NOW.replace(second=5), Grade.EASY),
    ]


def test_the_decoy_note_of_an_empty_deck_is_no_card(anki):
    with pytest.raises(PabloError, match="żadnych notatek"):
        terms(anki.export_package())


@pytest.mark.parametrize("name", ["es-pl-current.apkg", "es-pl-legacy.apkg"])
def test_unpacking_stops_at_the_limit(monkeypatch, name):
    monkeypatch.setattr(anki_deck, "MAX_DATABASE", 50_000)
    with pytest.raises(PabloError, match="Po rozpakowaniu"):
        terms(DECKS / name)


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("<style>b {}</style>a<!-- b -->ñ<i>o</i>", "año"),
        ("1 < 2 &lt;b&gt;", "1 < 2 <b>"),
        ("[anki:tts lang=es_ES]hola[/anki:tts][sound:a.mp3]", "hola"),
    ],
)
def test_markup_becomes_plain_text(field, text):
    assert plain(field) == text


def damaged(content, edits):
    data = bytearray(content)
    places = [place for place, byte in enumerate(content) if byte]
    for place, byte in edits:
        data[places[place % len(places)]] = byte
    return bytes(data)


@given(
    edits=st.lists(st.tuples(st.integers(0, 10**6), st.integers(0, 255)), min_size=1, max_size=20), inside=st.booleans()
)
def test_a_damaged_deck_gives_cards_or_a_message(tmp_path, edits, inside):
    if inside:
        with ZipFile(DECKS / "es-pl-legacy.apkg") as deck, ZipFile(out := io.BytesIO(), "w") as package:
            package.writestr("collection.anki21", damaged(deck.read("collection.anki21"), edits))
        content = out.getvalue()
    else:
        content = damaged((DECKS / "es-pl-current.apkg").read_bytes(), edits)
    (path := tmp_path / "deck").write_bytes(content)
    with suppress(PabloError):
        assert all(terms(path))


@pytest.mark.parametrize("legacy", [False, True])
def test_a_suspended_note_is_kept_and_never_due(anki, world, legacy):
    for term, meaning in (("la casa", "dom"), ("el perro", "pies"), ("el gato", "kot")):
        anki.add(term, meaning, kind="Basic (and reversed card)")
    anki.col.sched.suspend_cards([*anki.col.find_cards("perro"), anki.col.find_cards("gato")[0]])
    world.do(import_records, read_file(anki.export_package(legacy=legacy), now=NOW), NOW)
    with world.store.snapshot() as db:
        due = due_cards(db, world.learner(), NOW.replace(year=2090), 20, 20)
        forecast = load_progress(db, world.learner(), NOW.replace(year=2090), 20).due_by_day
    assert (len(world.cards()), {card.entry.term for card in due}) == (3, {"la casa", "el gato"})
    assert sum(forecast.values()) == 2


def test_a_card_that_was_here_before_is_suspended_too_and_keeps_its_progress(anki, world):
    before = world.do(grade_card, world.add("el perro", "pies").id, Grade.EASY, NOW)
    anki.add("el perro", "pies")
    anki.col.sched.suspend_cards(anki.col.find_cards("perro"))
    for _ in range(2):
        assert world.do(import_records, read_file(anki.export_package(), now=NOW), NOW).reviews == 0
    assert world.cards()["el perro"].memory == replace(before.memory, due=NEVER)
    anki.col.sched.unsuspend_cards(anki.col.find_cards("perro"))
    world.do(import_records, read_file(anki.export_package(), now=NOW), NOW)
    assert world.cards()["el perro"].memory == before.memory


def test_a_term_stays_due_while_one_of_its_notes_is_not_suspended(anki):
    anki.add("el perro", "pies")
    anki.add("el perro", "kundel")
    anki.col.sched.suspend_cards(anki.col.find_cards("kundel"))
    records = read_file(anki.export_package(), now=NOW).records
    assert [record.is_suspended for record in (*records, *merged(records))] == [False, True, False]


def test_lines_of_a_field_are_meanings_or_an_example(anki):
    anki.add("el muelle", "1. molo<div>2. sprężyna</div><div><i>Te espero en el muelle.</i></div>Czekam na molu.")
    [record] = read_file(anki.export_package(), now=NOW).records
    assert (record.entry.meaning, record.entry.example) == ("molo, sprężyna", "Te espero en el muelle.")


@pytest.mark.parametrize(
    ("front", "back", "card"),
    [
        ("la hoja", "-liść<br>-kartka", ("la hoja", "liść, kartka", "")),
        ("liść<br>kartka", "la hoja", ("la hoja", "liść, kartka", "")),
        (
            "la hoja",
            "liść<br>Cae una hoja del árbol.<br>kartka",
            ("la hoja", "liść, kartka", "Cae una hoja del árbol."),
        ),
        ("la hoja", "liść<br>kartka<br>Cae una hoja. – Spada liść.", ("la hoja", "liść, kartka", "Cae una hoja.")),
    ],
)
def test_each_line_of_a_field_is_a_meaning_or_an_example(anki, front, back, card):
    for note in (("la casa", "dom"), ("el perro", "pies"), (front, back)):
        anki.add(*note)
    entry = read_file(anki.export_package(), now=NOW).records[2].entry
    assert (entry.term, entry.meaning, entry.example) == card
