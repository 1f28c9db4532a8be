import pytest

from pablo.cards.history import Grade
from pablo.store.reviews import grade_card
from pablo.store.suspensions import suspend
from tests.world import BEA


@pytest.mark.parametrize("separator", [" - ", " – ", "=", "- ", "; "])
async def test_a_card_is_added_with_any_usual_separator(world, separator):
    await world.say(f"/dodaj teórico-práctico{separator}teoretyczno-praktyczny")
    assert world.cards()["teórico-práctico"].entry.meaning == "teoretyczno-praktyczny"


async def test_each_line_is_a_card_and_each_gets_its_own_answer(world):
    reply = await world.say("/dodaj el río - rzeka\nEL RÍO - potok\nbez znaczenia\n?! - nic")
    assert [line[:9] for line in reply.text.split("\n")] == ["Dodane: e", "Wiersz 3 ", "Wiersz 4 "]
    assert [card.entry.meaning for card in world.cards().values()] == ["rzeka, potok"]


async def test_a_command_from_the_menu_takes_the_next_message_unless_that_is_a_question(world):
    await world.say("/dodaj", "¿Qué tal? - Co słychać?", "/dodaj", "el mar - morze", "/usun", "El mar")
    await world.say("/ustawienia zainteresowania", "mosty, kawa")
    assert list(world.cards()) == ["¿Qué tal?"] and world.learner().interests == "mosty, kawa"
    await world.say("/dodaj", "Q1 - co to?", "/usun", "Q2", "/ustawienia zainteresowania", "Q3?", "el sol - Q4")
    assert world.answers() == [1, 2, 3, 4]


async def test_a_learners_text_stays_text(world):
    reply = await world.say("/dodaj <b>*a*</b> - '; DROP TABLE cards; { $x } [[a|b]]", "/fiszki")
    assert reply.text.endswith("<b>*a*</b> - '; DROP TABLE cards; { $x } [[a|b]]") and reply.entities == []


async def test_search_ignores_case_and_diacritics_and_other_learners(world):
    world.add("el río", "rzeka"), world.add("la tortuga", "żółw"), world.add("el frío", telegram_id=BEA)
    assert (await world.say("/fiszki RIO")).text.split("\n")[2:] == ["el río - rzeka"]
    assert (await world.say("/fiszki zolw")).text.split("\n")[2:] == ["la tortuga - żółw"]
    assert "Żadna" in (await world.say("/fiszki %")).text
    assert (await world.say("/fiszki")).text.startswith("Masz 2 fiszki, do powtórki: 2.")


async def test_a_deletion_can_be_undone_with_the_progress_intact(world):
    graded = world.do(grade_card, world.add("el río").id, Grade.EASY, world.clock.now())
    notice = await world.say("/usuń EL RÍO")
    assert world.cards() == {}
    world.telegram.press(notice, notice.button("Cofnij"))
    await world.press(notice, "Cofnij")
    assert world.cards() == {"el río": graded} and notice.text.startswith("Przywrócone")


async def test_deleting_an_unknown_term_suggests_the_near_ones(world):
    world.add("el río")
    assert (await world.say("/usun rio")).text.endswith("/usun el río")
    assert len(world.cards()) == 1


@pytest.mark.parametrize("request_", ["/dodaj descartar", "zapisz descartar"])
async def test_a_term_alone_is_offered_its_meaning(world, request_):
    offer = await world.say(request_)
    assert "wykluczać" in offer.text and world.cards() == {}
    await world.press(offer, "Zapisz")
    assert "wykluczać" in world.cards()["descartar"].entry.meaning and world.model.prompts == []


async def test_the_learners_own_meaning_comes_before_the_dictionarys(world):
    await world.say("/dodaj descartar", "skreślać", "/dodaj xyzzy", "zaklęcie")
    assert [card.entry.meaning for card in world.cards().values()] == ["skreślać", "zaklęcie"]


async def test_a_polish_word_is_offered_its_spanish(world):
    await world.press(await world.say("/dodaj pies"), "Zapisz: el perro")
    assert world.cards()["el perro"].entry.meaning == "pies"


async def test_another_sense_changes_nothing_until_it_is_tapped(world):
    offer = await world.say("/dodaj el banco - ławka", "/dodaj el banco - bank")
    assert world.cards()["el banco"].entry.meaning == "ławka"
    await world.press(offer, "Dopisz „bank”")
    assert world.cards()["el banco"].entry.meaning == "ławka, bank"


async def test_a_sense_too_long_for_a_button_is_offered_as_a_command(world):
    sense = "instytucja, która przechowuje pieniądze i udziela pożyczek"
    offer = await world.say("/dodaj el banco - ławka", f"/dodaj el banco - {sense}")
    await world.say(offer.text[offer.text.index("/fiszka") :])
    assert world.cards()["el banco"].entry.meaning == f"ławka; {sense}"


async def test_what_the_learner_adds_is_stored_as_written_and_only_advised_on(world):
    reply = await world.say("/dodaj la problema - problem\nun puente - mostu")
    assert [(term, card.entry.meaning) for term, card in world.cards().items()] == [
        ("la problema", "problem"),
        ("un puente", "mostu"),
    ]
    await world.press(reply, "Popraw: el problema")
    assert list(world.cards()) == ["el problema", "un puente"]


async def test_no_offer_reaches_another_learners_card(world):
    card = world.add("el banco", "ławka", telegram_id=BEA)
    await world.say(f"/fiszka {card.id} + bank", f"/fiszka {card.id} usun", "/fiszka", "/fiszka x y z")
    assert world.cards(BEA) == {"el banco": card}


async def test_outside_a_review_this_card_is_chosen_from_the_newest(world):
    world.add_many(7)
    choice = await world.say("usuń tę fiszkę")
    assert len(choice.labels) == 5 and len(world.cards()) == 7
    await world.press(choice, "Usuń: la palabra 7")
    assert "la palabra 7" not in world.cards()


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("la casa - dom\nla vaca - krowa; el lobo", "odczytać też inaczej:\nla vaca → krowa; el lobo"),
        ("el perro;kot\nel gato;krowa\nla vaca;stół\nla mesa;pies", "błędne usuń poleceniem /usun."),
        ("dog - pies\nhouse - dom\nwindow - okno\napple - jabłko", "błędne usuń poleceniem /usun."),
        ("la casa - dom, el perro - pies, la vaca - krowa ^^", "odczytać też inaczej:\nla vaca → krowa ^^"),
        ("la casa - dom\nla vaca - krowa", "Dodane: la vaca - krowa"),
    ],
)
async def test_a_doubt_about_pasted_lines_is_told(world, text, ending):
    assert (await world.say(f"/dodaj {text}")).text.endswith(ending)


async def test_pasted_lines_are_read_as_a_file_is(world):
    await world.say(
        "/dodaj\nMorze:\n1. la vela - żagiel\n2. **el ancla** - kotwica\nżółw - la tortuga\nla vela - świeca"
    )
    await world.say(
        "/dodaj el faro - latarnia, la ola - fala", "/dodaj wiosło = el remo", "/dodaj medir (e - i): mierzyć"
    )
    assert {term: card.entry.meaning for term, card in world.cards().items()} == {
        **{"la vela": "żagiel, świeca", "el ancla": "kotwica", "la tortuga": "żółw", "el faro": "latarnia"},
        **{"la ola": "fala", "el remo": "wiosło", "medir (e - i)": "mierzyć"},
    }


@pytest.mark.parametrize(
    ("line", "card"),
    [
        ("la acera;rzeczownik;chodnik", ("la acera", "chodnik")),
        ("el tiempo - czas; pogoda", ("el tiempo", "czas; pogoda")),
        ("iść; ir", ("ir", "iść")),
        ("tener que + inf. - musieć", ("tener que + inf.", "musieć")),
        ("🇪🇸 el faro - 🇵🇱 latarnia", ("el faro", "latarnia")),
    ],
)
async def test_one_pasted_line_loses_a_part_of_speech_or_flags_and_nothing_else(world, line, card):
    await world.say(f"/dodaj {line}")
    assert [(term, own.entry.meaning) for term, own in world.cards().items()] == [card]


@pytest.mark.parametrize(
    "text",
    [
        "la almohada\npoduszka\nla manta\nkoc",
        "la almohada (poduszka)\nla manta (koc)",
        "1. la almohada (poduszka) 2. la manta (koc)",
        "la almohada-poduszka, la manta-koc",
    ],
)
@pytest.mark.parametrize("is_bare", [False, True])
async def test_a_list_needs_no_dashes(world, text, is_bare):
    await world.say(*(["/dodaj", text] if is_bare else [f"/dodaj {text}"]))
    assert list(world.cards()) == ["la almohada", "la manta"]


async def test_a_hyphen_parts_two_languages_and_no_compound(world):
    await world.say("/dodaj correr-biegać", "/dodaj teórico-práctico", "teoretyczno-praktyczny")
    assert list(world.cards()) == ["correr", "teórico-práctico"]


async def test_lines_with_no_meanings_are_explained_once(world):
    assert (await world.say("/dodaj\nla fresa\nel limón\nla naranja")).text.count("Napisz zwrot") == 1


async def test_never_mind_is_no_term(world):
    assert "Napisz znaczenie" not in (await world.say("/dodaj", "dobra nieważne")).text


async def test_a_pasted_list_is_undone_like_a_file(world):
    world.add("el mar", "morze")
    graded = world.do(grade_card, world.add("el río", "rzeka").id, Grade.EASY, world.clock.now())
    await world.say("/usun el río")
    await world.press(await world.say("/dodaj el mar - morze\nel río - rzeka\nel lago - jezioro"), "Cofnij import")
    assert list(world.cards()) == ["el mar"]
    await world.say("/przywroc el río")
    assert world.cards()["el río"].memory == graded.memory


@pytest.mark.parametrize(
    ("messages", "cards"),
    [
        (["zapisz mariposa", "tak"], {"la mariposa": "motyl"}),
        (["/dodaj mariposa", "Tak, zapisz"], {"la mariposa": "motyl"}),
        (["/dodaj sí", "tak"], {"sí": "tak"}),
        (["/dodaj mariposa", "el halcón - sokół"], {"el halcón": "sokół"}),
        *((["/dodaj mariposa", text], {}) for text in ("nie", "anuluj", "dzięki", "dalej", "pokaż", "la serpiente")),
        *((["/dodaj mariposa", text], {}) for text in ("3", "b", "👍", "nie, źle", "tak, ale dopisz ćmę")),
        (["/dodaj mariposa", "może być"], {"la mariposa": "motyl"}),
        (["/dodaj veintidós", "22"], {"veintidós": "22"}),
        (["/dodaj motyl", "tak"], {"la mariposa": "motyl"}),
        (["/dodaj motyl", "mariposa"], {"mariposa": "motyl"}),
        (["/dodaj motyl", "dobranoc"], {}),
        (["/dodaj", "zapisz la col - kapusta"], {"la col": "kapusta"}),
        (["/dodaj", "el mar - morze\n¿Qué tal? - Co słychać?"], {"el mar": "morze", "¿Qué tal?": "Co słychać?"}),
        (["/dodaj\nciervo\nconejo", "el ciervo - jeleń"], {"el ciervo": "jeleń"}),
    ],
)
async def test_what_follows_an_unfinished_card(world, messages, cards):
    await world.say(*messages)
    assert {term: card.entry.meaning for term, card in world.cards().items()} == cards


async def test_a_paste_that_telegram_splits_is_added_whole(world):
    lines = [f"la palabra {n} - słowo {n}" for n in range(170)]
    await world.say("\n".join(["/dodaj", *lines[:150]]), "\n".join(lines[150:]))
    assert len(world.cards()) == 170


@pytest.mark.parametrize("text", ["el gorro - czapka", "el gorro"])
async def test_adding_a_suspended_card_again_brings_it_back(world, text):
    card = world.add("el gorro", "czapka")
    world.do(lambda db, _: suspend(db, card.id))
    assert "wraca do powtórek" in (await world.say(f"/dodaj {text}")).text
    assert world.cards()["el gorro"].memory == card.memory
