import pytest

from pablo.importer.report import to_check

WORDS = "la casa - dom\nel perro - pies\nel gato - kot\n"


@pytest.mark.parametrize("line", ["§ la vaca - krowa", "la vaca ⊳ krowa", "la vaca - krowa ^^", "@ la vaca = krowa"])
def test_a_sign_that_the_reader_has_never_met_spoils_no_card_silently(read, line):
    reading = read(WORDS + line)
    spoilt = [
        record.entry
        for record in reading.records[3:]
        if (record.entry.term, record.entry.meaning) != ("la vaca", "krowa")
    ]
    assert spoilt == reading.unsure
    assert len(reading.records) + len(reading.skipped) == 4


def test_a_plain_list_leaves_nothing_to_check(read):
    assert read(f"Zwierzęta\n{WORDS}¿Qué hora es? - Która godzina?").unsure == []


@pytest.mark.parametrize(
    ("line", "term"),
    [
        ("la vaca - krowa - bydlę", "la vaca"),
        ("la vaca - krowa; el lobo", "la vaca"),
        ("la vaca - krowa; en cambio", "la vaca"),
        ("guapo - feo\nalto - bajo", "alto"),
        ("la vaca - krowa (zwierzę", "la vaca"),
        ("\nLas aves - Ptaki\nel búho - sowa", "Las aves"),
    ],
)
def test_a_line_that_could_be_read_another_way_is_to_be_checked(read, line, term):
    assert [entry.term for entry in read(WORDS + line).unsure] == [term]


def test_only_the_first_cards_to_check_are_listed(read):
    entries = [record.entry for record in read("es;pl;przykład\nla casa;dom;Mi casa.\nel gato;kot;\n").records]
    assert to_check(entries, 1) == [
        "Sprawdź te pary, bo ich wiersze można odczytać też inaczej:",
        "la casa → dom (np. Mi casa.)",
        "Pozostałe (1) wypisze polecenie „pablo cards import --dry-run”.",
    ]


@pytest.mark.parametrize("blank", ["", "?", "..."])
def test_a_row_with_no_meaning_yet_is_reported_as_such(read, blank):
    [row] = read(f"{WORDS}la toalla - {blank}").skipped
    assert (row.line, row.reason.split()[0]) == (4, "Brakuje")


@pytest.mark.parametrize("names", ["ES;EN", "włoski;polski"])
def test_the_rows_under_a_header_of_another_language_are_reported(read, names):
    reading = read(f"es;pl\nla casa;dom\n{names}\nla strada;ulica\nla pera;pear")
    assert (len(reading.records), [row.line for row in reading.skipped]) == (1, [4, 5])


def test_a_page_that_is_mostly_unread_and_unconfirmed_is_asked_about(read):
    idioms = [("Apretarse el cinturón", "ścisnąć pasek"), ("Estar sin blanca", "być bez białej")] * 2
    page = "".join(f"{idiom}\nDosłownie: {meaning}.\nTak mówi się o biedzie.\n" for idiom, meaning in idioms)
    assert read(page).doubtful
    assert not read(page, spanish="first").doubtful


def test_prose_among_confirmed_pairs_raises_no_question(read):
    assert not read(WORDS + "Tych słów uczymy się na pierwszej lekcji.\n" * 5).doubtful
