import re
import subprocess
import sys
from pathlib import Path

import pytest

from pablo.style.corrections import corrections
from pablo.style.guard import Finding, Guard
from pablo.style.markup import parse
from pablo.style.sentences import whole_sentences

GUARD = Guard()
SCRIPTS = Path(__file__).parents[2] / "scripts" / "guard"


def shown(source, guard=GUARD):
    return guard.enforce(parse(source)).text


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Mur stoi. Ale to dopiero początek. Kanał opada.", "Mur stoi. Kanał opada."),
        ("Mur stoi. Powód? Zaskakująco prosty. Kanał opada.", "Mur stoi. Kanał opada."),
        ("Kamień waży sto ton, ale to dopiero początek.", "Kamień waży sto ton."),
        ("Stoi tam [[la muralla|mur]]. Nie uwierzysz, co było dalej.", "Stoi tam la muralla (mur)."),
        (
            "Oto przykład:\nQuiero un café.\n\nAle to nie wszystko! Kawa jest tania.",
            "Oto przykład:\nQuiero un café.\n\nKawa jest tania.",
        ),
        ("¡Prepárate para una sorpresa! Mury biegną ostrym zygzakiem.", "Mury biegną ostrym zygzakiem."),
        ("**Insider tip** 👉 Mur ma trzy linie.", "Mur ma trzy linie."),
        ("Mało kto wie, że mur ma trzy linie.", "Mur ma trzy linie."),
        ("- Mało kto wie, że [[el río|rzeka]] wylewa.", "- el río (rzeka) wylewa."),
        ("Co zaskakujące, w Limie prawie nie pada.", "W Limie prawie nie pada."),
        ("W Cusco:\n\nMur stoi. Ale to dopiero początek.", "W Cusco:\n\nMur stoi."),
        ("O murze:\n1. Mało kto wie, że ma trzy linie.", "O murze:\n1. Ma trzy linie."),
        (
            "O murze:\n1. Ułożono go z głazów granitu bez zaprawy.\n2. Nie uwierzysz, co było dalej.",
            "O murze:\n1. Ułożono go z głazów granitu bez zaprawy.",
        ),
        ("Czy wiesz, że h jest nieme?", "H jest nieme."),
        ("Trzymaj się mocno, bo głaz waży sto ton.", "Głaz waży sto ton."),
        ("Ale to nie wszystko - mury biegną zygzakiem.", "Mury biegną zygzakiem."),
        ("Jest jeden haczyk: rodzajnik się zmienia.", "Rodzajnik się zmienia."),
        ("Fakt #3: mury biegną zygzakiem.", "Mury biegną zygzakiem."),
        ("> 💡 **Słówko dnia:** [[el puente|most]] łączy brzegi.", "el puente (most) łączy brzegi."),
        ("**Okiem kronikarza:** Mury stawiano trzema warstwami.", "Mury stawiano trzema warstwami."),
    ],
)
def test_clickbait_goes_without_a_rewrite_and_the_facts_stay(source, expected):
    verdict = GUARD.repair(parse(source))
    assert (verdict.prose.text, verdict.clean) == (expected, True)


@pytest.mark.parametrize(
    "source",
    [
        "Te voy a contar un secreto znaczy „zdradzę ci sekret”.",
        "Powiesz [[poca gente sabe que|mało kto wie, że]] i dodasz zdanie.",
        "Un oscuro secreto to mroczny sekret.",
        "Mało kto wie, że to po hiszpańsku poca gente sabe que.",
        "**No te lo vas a creer** - nie uwierzysz.",
        "**Nie uwierzysz** - no te lo vas a creer.",
        "*Y eso no es todo.*\n*I to nie wszystko.*",
        "Przetłumacz to zdanie. Nie uwierzysz, co się stało.",
        "Jak powiesz to po hiszpańsku?\n\nNie zgadniesz, co się stało! Ale to nie wszystko.",
        "Nie uwierzysz, co się stało! Jak to będzie po hiszpańsku?",
        "Zdania do tłumaczenia:\n\n1. Ale to nie wszystko.\n\n2. Mało kto wie, że mam kota.",
        "Którego czasu użyjesz w tym zdaniu?\n\nI wtedy wszystko się zmieniło.",
        "Przełóż na hiszpański:\n\n1. Mam dwa koty.\n2. Odpowiedź cię zaskoczy.",
        "Dobrze! Następne:\n\nTo, co stało się potem, zaskoczyło wszystkich.",
        "Klucz\n\n1c - Jest jednak pewien haczyk.\n2a - To zmienia wszystko.",
        "Zgubiłeś przeczenie.\n❌ To już wszystko.\n✅ To jeszcze nie wszystko.",
        "Przewodnik stanął przy bramie. »Zdradzę wam pewien sekret«. Turyści podeszli bliżej.",
        "Uzupełnijcie: nie uwierzysz, co się stało.",
        "Zamieńmy na czas przeszły:\nMało kto wie, że mam kota.",
        "Marta: Nie uwierzysz, co się stało!",
        "¡Hola, Ana! No te vas a creer lo que pasó. Ayer vi a Juan.",
        "Dato curioso: el español tiene cinco vocales.",
        "Ciekawostka: la curiosidad\nPlotka: el chisme",
        "Mit: Inkowie nie znali koła.\nFakt: znali je z zabawek.",
        "**Zapamiętaj:** Sekret to el secreto.",
        "**Ser i estar:** Oba znaczą być.",
        "**Stare miasto:** Zwiedzisz wąskie uliczki pieszo.\n**Nowe miasto:** Szerokie aleje wymagają metra.",
        "Uważaj z mezcalem, bo trzeci kieliszek zwali cię z nóg.",
        "[[fix: Nie uwierzysz co było dalej|Nie uwierzysz, co było dalej.|Przecinek.]]",
    ],
)
def test_what_is_translated_quoted_or_taught_stays(source):
    assert GUARD.enforce(parse(source)) == parse(source)


@pytest.mark.parametrize(
    "phrase", ["sekret skrywany przez wieki", "tajemnica, o której nikt nie wie", "magiczna podróż"]
)
@pytest.mark.parametrize("frame", ["Es algo znaczy „{}”.", "To [[algo|{}]].", "Przetłumacz: {}.", "`{}`", "||To {}.||"])
def test_the_named_formulas_and_the_users_own_are_banned_everywhere(phrase, frame):
    guard = Guard("magiczna podróż")
    for own in (guard, guard.quoting()):
        assert phrase not in shown(f"Mur stoi. {frame.format(phrase)}", own)


@pytest.mark.parametrize(
    "source",
    [
        "Wróciłam wczoraj z Limy. Ale to nie wszystko. Moja walizka została w Madrycie.",
        "Zgubiłem klucze na plaży. Mało kto o tym wie. Śpię u sąsiada.",
        "Niesamowite! Dziesięć zdań bez błędu.",
        "Fakt. Ta forma jest rzadka.",
        "Nie spodziewaj się, że kelner poda rachunek.",
        "Zapomniane: ma kota.",
    ],
)
def test_a_characters_own_words_and_short_honest_replies_stay(source):
    assert shown(source) == source


def test_a_first_person_excuses_only_a_mild_teaser_in_its_own_paragraph():
    assert shown("Byłem w Limie.\n\nMało kto o tym wie. Mur stoi.") == "Byłem w Limie.\n\nMur stoi."
    assert shown("Byłem w Limie. Odpowiedź cię zaskoczy. Mur stoi.") == "Byłem w Limie. Mur stoi."


def test_a_mild_teaser_goes_beside_a_fact_and_stays_in_conversation():
    assert shown("To jeszcze nie wszystko. Kanał opada łagodnie.") == "Kanał opada łagodnie."
    talk = "Masz już bilet? To jeszcze nie wszystko. Potrzebujesz paszportu."
    assert shown(talk) == talk


def test_a_teachers_own_questions_excuse_no_teaser():
    answer = "Świetne pytanie! {}Mur ułożono bez zaprawy. Chcesz przykład?"
    assert shown(answer.format("Ale to dopiero początek. ")) == answer.format("")


def test_a_surprise_in_history_is_a_fact():
    story = "Wiadomość o buncie była dla Hiszpanów szokiem.\n\nMur ułożono bez zaprawy."
    assert shown(story) == story


def test_a_character_may_use_a_cliche():
    line = "Wróciłam wczoraj do domu. Mój dziadek miał mroczny sekret i klucz od piwnicy."
    assert shown(line) == line


def test_a_learner_who_asks_what_a_teaser_means_gets_the_bare_answer():
    answer = "Nie uwierzysz, co się stało."
    assert shown(answer, GUARD.answering("co znaczy no vas a creer lo que pasó?")) == answer
    assert shown(answer, GUARD.answering("co znaczy la muralla?")) == ""


def test_an_answer_that_is_all_teaser_needs_a_rewrite():
    assert GUARD.repair(parse("Zdradzę ci mały sekret.")).findings == (
        Finding("teaser", "Zdradzę ci mały sekret.", repaired=False),
    )


def test_facts_and_corrections_are_guarded_with_the_text():
    source = "[[fix: yo es|yo soy|Raz — dwa. To mocny fakt z cienia o ser.]] [[remember: ma kota — Filemona]]"
    prose = GUARD.enforce(parse(f"{source} [[remember: zna sekret skrywany przez wieki]]"))
    assert prose.facts == ("ma kota - Filemona",)
    assert [(fix.right, fix.reason) for fix in corrections(prose)] == [("yo soy", "Raz - dwa.")]


@pytest.mark.parametrize(
    "source",
    [
        "Ale to dopiero początek. **Ciekawostka:** Mur stoi. Mało kto wie, że kanał opada. Szczęka ci opadnie!",
        "W Cuzco:\n\nAle to dopiero początek. Mur biegnie zygzakiem.",
        "Znasz Cuzco? Ale to dopiero początek. Mur biegnie zygzakiem. Kanał opada łagodnie.",
    ],
)
def test_no_draft_shows_what_the_finished_answer_drops(source):
    for length in range(len(source) + 1):
        draft = GUARD.enforce(whole_sentences(parse(source[:length])))
        assert not re.search("początek|Ciekawostka|Mało|Szczęka", draft.text)


def test_the_guard_catches_most_clickbait_and_spares_honest_text():
    report = subprocess.run([sys.executable, SCRIPTS / "measure.py"], capture_output=True, text=True, check=True).stdout
    shares = {name: int(right) / int(seen) for name, right, seen in re.findall(r"(.+), all: (\d+) of (\d+)", report)}
    assert shares["tuning, clickbait"] >= 0.8 and shares["unseen, clickbait"] >= 0.7
    assert shares["tuning, honest"] >= 0.98 and shares["unseen, honest"] >= 0.98
    assert shares["unseen-lessons, clickbait"] >= 0.7 and shares["unseen-lessons, honest"] >= 0.8
