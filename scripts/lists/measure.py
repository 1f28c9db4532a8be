"""Score the list reader on files of labelled lists, by default the held-out ones. With -v, show the misses.

A list is "=== GROUP name", its text, "-->", and a line "term = meaning [= example]" for each card.
A last line such as "! 2 5" names the rows that have to be reported, which only the tests check.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from pablo.cards.entry import Entry
from pablo.cards.merging import merged
from pablo.cards.record import Reading
from pablo.errors import PabloError
from pablo.importer.files import read_text
from pablo.importer.rows import Tally

_LIST = re.compile(r"(?ms)^=== (.*?)\n(.*?)^-->\n(.*?)(?=^=== |\Z)")


def labelled(path: Path) -> list[tuple[str, str, list[str]]]:
    return [(name, text, labels.splitlines()) for name, text, labels in _LIST.findall(path.read_text(encoding="utf-8"))]


def reading_of(text: str) -> Reading:
    try:
        read_text(text, None, None, tally := Tally())
    except PabloError:
        return Reading()
    return tally.reading


def shown(entries: Iterable[Entry]) -> list[str]:
    return [" = ".join(filter(None, (entry.term, entry.meaning, entry.example))) for entry in entries]


def cards_of(reading: Reading) -> list[str]:
    return shown(record.entry for record in merged(reading.records))


def loosely(card: str) -> str:
    """Whether a side keeps the stop or comma that closed its line is a matter of taste."""
    return re.sub(r"[.,;](?= = |$)", "", " ".join(card.split()))


def verdict(wanted: list[str], cards: list[str], reading: Reading) -> str:
    """A miss is told if the reader asks, or else names each wrong card, or with no wrong card reports a row."""
    if cards == wanted:
        return "right" if reading.is_sure else "right, with a doubt"
    wrong = {card.split(" = ")[0] for card in cards if card not in wanted}
    is_told = wrong <= {loosely(entry.term) for entry in reading.unsure} if wrong else reading.skipped or not cards
    return "missed, and told" if is_told or reading.doubtful else "missed silently"


if __name__ == "__main__":
    paths = [Path(name) for name in sys.argv[1:] if name != "-v"] or [Path(__file__).with_name("unseen.txt")]
    counts = Counter[tuple[str, str]]()
    for name, text, labels in (own for path in paths for own in labelled(path)):
        group, reading = name.split()[0], reading_of(text)
        wanted = [loosely(label) for label in labels if label and label[0] != "!"]
        cards = [*map(loosely, cards_of(reading))]
        counts[group, found := verdict(wanted, cards, reading)] += 1
        counts.update({(group, "cards"): len(wanted), (group, "cards read right"): len({*wanted} & {*cards})})
        if "-v" in sys.argv and found.startswith("missed"):
            print(f"=== {name}: {found}", text.rstrip(), "-->", *cards, "", sep="\n")
    for (group, found), count in sorted(counts.items()):
        print(f"{group}: {count} {found}")
