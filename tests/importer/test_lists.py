import csv
import io
import json
from pathlib import Path

import pytest

from pablo.errors import PabloError
from pablo.importer.rows import HASTY, OtherLanguages, UnclearColumns

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
WORDS = [tuple(pair) for pair in EXPECTED["clean.tsv"]]
PETS = [("casa", "dom"), ("perro", "pies")]
MANY = [("el gato", "kot"), ("la vaca", "krowa"), ("el lobo", "wilk"), ("el zorro", "lis"), ("la oveja", "owca")]


def saved(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


@pytest.mark.parametrize("name", EXPECTED)
def test_lists_as_people_save_them(pairs, name):
    assert pairs((SAMPLES / name).read_bytes()) == [tuple(pair) for pair in EXPECTED[name]]


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "header", [None, ("ES", "PL"), ("Słowo", "Tłumaczenie"), ("ESPAÑOL", "Polaco"), ("Column1", "Column2")]
)
@pytest.mark.parametrize("title", [[], [("Słówka z lekcji 3",), ()]])
def test_any_layout_gives_the_same_cards(pairs, delimiter, order, header, title):
    rows = title + [row[::order] for row in [header, *WORDS] if row]
    assert pairs(saved(rows, delimiter=delimiter)) == WORDS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_unicode_saving_gives_the_same_cards(pairs, encoding, mark, end):
    assert pairs((mark + saved(WORDS, lineterminator=end)).encode(encoding)) == WORDS


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1250", [("el caballo", "koń"), ("rana?", "żaba?"), ("el libro", "książka")]),
        ("cp1252", [("España", "Hiszpania"), ("el mar", "morze")]),
        ("iso-8859-2", [("el libro", "książka"), ("el miércoles", "środa")]),
        ("cp1252", [("el niño", "dziecko"), ("¿Qué tal?", "Jak leci?"), ("¡Hola!", "Hej!"), ("¿dónde?", "gdzie?")]),
    ],
)
def test_code_pages_keep_their_letters(pairs, encoding, words):
    assert pairs(saved(words, delimiter=";").encode(encoding)) == words


def test_letters_that_a_spreadsheet_garbled_are_reported_and_not_learnt(read):
    reading = read(saved(PETS + WORDS).encode().decode("cp1250"))
    assert [(record.entry.term, record.entry.meaning) for record in reading.records] == PETS
    assert ["zginęły litery" in row.reason for row in reading.skipped] == [True] * len(WORDS)


@pytest.mark.parametrize(
    "text",
    [
        "casa - dom\nperro - pies",
        "dom - casa\npies - perro",
        "casa - dom\npies - perro",
        "casa - dom / perro - pies",
        "casa,dom;perro,pies",
        "casa: dom\nperro: pies",
        "casa-dom\nperro-pies",
        "casa (dom)\nperro (pies)",
        "casa\t\t\tdom\nperro\tpies",
        "casa;dom;;pies;perro",
        "es;pl;es;pl\ncasa;dom;perro;pies",
        "casa [sound:casa.mp3]\t<div>dom</div>\nperro\tpies&nbsp;",
        "casa dom\nperro pies",
        "casa    dom\nperro   pies",
        "casa -> dom\nperro → pies",
        "casa- dom\nperro -pies",
        'casa, "dom"\n"perro", "pies"',
        "casa;dom\nperro - pies",
        "1. casa;dom\n2. perro;pies",
        "sep=;\ncasa;dom\nperro;pies",
        "1;casa;dom\n2;perro;pies",
        "casa;[kasa];rzecz.;dom\nperro;[pero];rzecz.;pies",
        "Lp.;Polski;Uwagi;Słowo po hiszpańsku\n1;dom;łatwe;casa\n2;pies;;perro",
        "es,pl\ncasa,dom\n\nes,pl\nperro,pies",
        "# Exported: 2026-01-01\nLekcja 1: dom\ncasa - dom\n-----\nLekcja 2\nperro - pies",
        "| es | pl |\n|---|---|\n| casa | dom |\n| perro | pies |",
        "```csv\ncasa,dom\nperro,pies\n```",
        '```json\n[["casa", "dom"], ["perro", "pies"]]\n```',
        "- **casa** – dom\n- **perro** – pies",
        '[{"pl": "dom", "es": "casa"}, {"pl": "pies", "es": "perro"}]',
        "hiszpański,polski,casa,dom\npolski,hiszpański,pies,perro",
    ],
)
def test_short_plain_lists_are_decided(pairs, text):
    assert pairs(text) == PETS


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("casa,dom, mieszkanie\nperro,pies", ("casa", "dom, mieszkanie")),
        ("dom, mieszkanie,casa\npies,perro", ("casa", "dom, mieszkanie")),
        ("Hola, ¿qué tal?, Cześć, co słychać?\nperro, pies", ("Hola, ¿qué tal?", "Cześć, co słychać?")),
        ("la casa - dom; mieszkanie\nel perro - pies; kundel", ("la casa", "dom; mieszkanie")),
        ("la casa - dom - budynek\nel perro - pies", ("la casa", "dom - budynek")),
        ('"hola;cześć\nel perro;pies\nla casa;dom', ('"hola', "cześć")),
        ("-mente - przyrostek\nel perro - pies", ("-mente", "przyrostek")),
        ("palabra;słowo\nperro;pies", ("palabra", "słowo")),
        ("español;hiszpański\nperro;pies", ("español", "hiszpański")),
        ("es;jest\nperro;pies", ("es", "jest")),
        ("palabra 1;znaczenie 1\npalabra 2;znaczenie 2", ("palabra 1", "znaczenie 1")),
        ("tema 1;temat 1\nperro;pies", ("tema 1", "temat 1")),
        ("el gato;kot\nes;pl\nperro;pies", ("el gato", "kot")),
    ],
)
def test_a_tricky_first_row_is_kept_whole(pairs, text, first):
    assert pairs(text)[0] == first


@pytest.mark.parametrize("header", ["", "es;pl;przykład\n"])
def test_examples_are_kept(read, header):
    records = read(f"{header}casa;dom;Mi casa - mój dom\nperro;pies;Tengo un perro").records
    assert [record.entry.example for record in records] == ["Mi casa", "Tengo un perro"]


def test_a_column_of_examples_counts_however_few_it_holds(read):
    rows = [(f"la palabra {n}", f"słowo {n}", "Es una palabra." * (n == 98)) for n in range(200)]
    assert read(saved([("es", "pl", "przykład"), *rows])).records[98].entry.example == "Es una palabra."


@pytest.mark.parametrize("above", ["casa: dom\nperro: pies", "casa\ndom\nperro\npies"])
def test_words_above_the_first_header_are_no_title(pairs, above):
    assert pairs(f"{above}\n\nes;pl\nel gato;kot") == [*PETS, ("el gato", "kot")]


def test_duplicates_are_all_returned(pairs):
    assert pairs("casa;dom\n" * 3) == [PETS[0]] * 3


def test_every_skipped_row_has_its_line_and_reason(read):
    reading = read(f'lista de espera\n"la\ncasa";dom\n\nel gato;\n{"a" * 301};długie\nel ni?o;dziecko\nel perro;pies\n')
    assert [record.entry.term for record in reading.records] == ["la casa", "el perro"]
    assert [(row.line, row.reason.split()[0]) for row in reading.skipped] == [
        (1, "Brakuje"),
        (5, "Brakuje"),
        (6, "Zwrot"),
        (7, "Przy"),
    ]


def test_an_unknown_header_is_reported_and_not_learnt(read):
    reading = read("Nowe rzeczy;Co to znaczy\ncasa;dom\nperro;pies\nel gato;kot")
    assert (len(reading.records), [row.line for row in reading.skipped]) == (3, [1])


def test_the_words_overrule_a_header_that_is_turned_round(pairs):
    assert pairs("es;pl\ndom;casa\npies;perro") == PETS


def test_a_header_settles_words_of_both_languages(pairs):
    assert pairs("pl;es\nradio;metro") == [("metro", "radio")]


@pytest.mark.parametrize("text", ["radio - metro\nmetro - radio", "Słowo;Znaczenie\nradio;metro"])
def test_unclear_columns_name_the_option_that_settles_them(read, pairs, text):
    with pytest.raises(UnclearColumns, match=r"--spanish first.*--spanish second"):
        read(text)
    assert pairs(text, spanish="first") == [pair[::-1] for pair in pairs(text, spanish="second")]


@pytest.mark.parametrize("text", ["house - dom\ndog - pies\nwater - woda", "casa - house\nperro - dog\nagua - water"])
def test_a_list_in_english_is_refused_unless_the_learner_insists(read, text):
    with pytest.raises(OtherLanguages):
        read(text)
    assert len(read(text, spanish="first").records) == 3


def test_other_languages_in_google_translate_are_reported(read):
    reading = read("Spanish,Polish,casa,dom\nEnglish,Polish,dog,pies")
    assert ([record.entry.term for record in reading.records], [row.line for row in reading.skipped]) == (["casa"], [2])


def test_an_endless_run_of_accents_is_one_skipped_row(read):
    reading = read("es;pl\ncasa;dom\na" + "\u0301\u0316" * 300_000 + ";pies")
    assert (len(reading.records), [row.line for row in reading.skipped]) == (1, [3])


def test_endless_brackets_are_one_skipped_row(read):
    reading = read("la casa - dom\n" + "a (" * 3000 + "b" + ")," * 3000)
    assert (len(reading.records), [row.line for row in reading.skipped]) == (1, [2])


def test_progress_counts_rows(read):
    counts = []
    read("casa;dom\n" * 2500, progress=counts.append)
    assert counts == [1000, 2000]


def test_a_list_has_no_decks(read):
    with pytest.raises(PabloError, match="--deck"):
        read("casa;dom", deck="Hiszpański")


@pytest.mark.parametrize("name", EXPECTED)
def test_plain_lists_are_read_without_the_dictionary(pairs, no_dictionary, name):
    assert pairs((SAMPLES / name).read_bytes()) == [tuple(pair) for pair in EXPECTED[name]]


def test_a_long_list_still_turns_a_reversed_row_round(pairs):
    rows = [(f"la palabra {n}", f"słowo {n}") for n in range(HASTY)]
    for sign in (";", " - "):
        assert pairs("\n".join(map(sign.join, [*rows, ("dom", "casa")]))) == [*rows, ("casa", "dom")]


def test_a_long_list_of_two_pairs_a_line_is_cut_between_them(pairs):
    rows = [(f"la palabra {n}", f"słowo {n}") for n in range(2 * HASTY + 2)]
    lines = [f"{' - '.join(one)}, {' - '.join(other)}" for one, other in zip(rows[::2], rows[1::2], strict=True)]
    assert pairs("\n".join([*lines, "dom - casa, pies - perro"])) == [*rows, *PETS]


@pytest.mark.parametrize("title", [[], ["Zwierzęta"]])
def test_a_long_list_of_alternate_lines_stays_in_step(read, title):
    rows = [(f"la palabra {n}", f"słowo {n}") for n in range(HASTY + 100)]
    records = read("\n".join([*title, *sum(rows, ())])).records
    assert [(record.entry.term, record.entry.meaning) for record in records] == rows


def test_a_long_list_keeps_only_the_spanish_of_its_examples(read):
    examples = ["Es una palabra.", "Es una palabra. To jest słowo.", "To słowo / Es una palabra.", "To jest słowo."]
    rows = [(f"la palabra {n}", f"słowo {n}", examples[n % 4]) for n in range(HASTY + 1)]
    records = read(saved([("es", "pl", "przykład"), *rows])).records
    assert [record.entry.example for record in records[-5:-1]] == ["Es una palabra."] * 3 + [""]


@pytest.mark.parametrize(("count", "options"), [(HASTY, {}), (3, {"spanish": "first"})])
def test_lines_that_are_taken_on_trust_keep_their_senses_and_lose_their_titles(pairs, count, options):
    rows = [(f"la palabra {n}", f"słowo {n}") for n in range(count)]
    lines = ["Unidad 3 - Zwierzęta", *map(" - ".join, rows), "el reloj - zegarek; Czasomierz ścienny"]
    assert pairs("\n".join(lines), **options) == [*rows, ("el reloj", "zegarek; Czasomierz ścienny")]


def test_a_long_list_may_repeat_its_header(pairs):
    rows = [(f"la palabra {n}", f"słowo {n}") for n in range(HASTY)]
    tables = (f"| es | pl |\n|---|---|\n| {term} | {meaning} |\n" for term, meaning in rows)
    assert pairs("\n".join(tables)) == rows


def test_a_dash_or_a_question_mark_is_no_meaning(read):
    reading = read("es;pl\ncasa;dom\nel gato;-\nel zorro;?\nperro;pies")
    assert (len(reading.records), [row.line for row in reading.skipped]) == (2, [3, 4])


def test_a_semicolon_after_an_ampersand_still_parts_cells(pairs):
    assert pairs("el rock&roll;muzyka rockowa\ncasa;dom")[0] == ("el rock&roll", "muzyka rockowa")


@pytest.mark.parametrize("header", [[], [("es", "pl") * len(MANY)]])
def test_many_lists_may_stand_side_by_side(pairs, header):
    assert pairs(saved([*header, sum(MANY, ())], delimiter=";")) == MANY


@pytest.mark.parametrize("within", ["\t", ",", "|", " - ", "="])
def test_a_whole_set_may_be_on_one_line(pairs, within):
    assert pairs(";".join(map(within.join, MANY))) == MANY


@pytest.mark.parametrize("header", ["", "es;pl;przykład\n"])
def test_a_polish_example_with_the_term_woven_in_is_kept(read, header):
    records = read(f"{header}la casa;dom;Wieczorem wrócił do la casa.\nel perro;pies;Ten pies głośno szczeka.").records
    assert [record.entry.example for record in records] == ["Wieczorem wrócił do la casa.", ""]


def test_a_long_list_for_each_language_gives_every_pair(pairs):
    words = [*MANY, *PETS, *((f"la palabra {n}", f"słowo {n}") for n in range(60))]
    terms, meanings = zip(*words, strict=True)
    assert pairs(json.dumps({"es": terms, "pl": meanings})) == words
