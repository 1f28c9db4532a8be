"""Score the list reader on files of labelled lists, by default the held-out ones. With -v, show the misses.

A list is "=== GROUP name", its text, "-->", and a line "term = meaning [= example]" for each card.
"""

import re
import sys
from collections import Counter
from pathlib import Path

from pablo.cards.merging import merged
from pablo.cards.record import Reading
from pablo.errors import PabloError
from pablo.importer.files import read_text
from pablo.importer.rows import Tally

LIST = re.compile(r"(?ms)^=== (.*?)\n(.*?)^-->\n(.*?)(?=^=== |\Z)")


def reading_of(text: str) -> Reading:
    try:
        read_text(text, None, None, tally := Tally())
    except PabloError:
        return Reading()
    return tally.reading


def cards_of(reading: Reading) -> list[str]:
    entries = (record.entry for record in merged(reading.records))
    return [" = ".join(filter(None, (entry.term, entry.meaning, entry.example))) for entry in entries]


def verdict(wanted: list[str], reading: Reading) -> str:
    """A miss is told if the reader asks, or else names each wrong card, or with no wrong card reports a row."""
    cards = cards_of(reading)
    if cards == wanted and not reading.doubtful:
        return "right, with a card to check" if reading.unsure else "right"
    wrong = {card.split(" = ")[0] for card in cards if card not in wanted}
    is_told = wrong <= {entry.term for entry in reading.unsure} if wrong else reading.skipped or not cards
    return "missed, and told" if is_told or reading.doubtful else "missed silently"


if __name__ == "__main__":
    paths = [Path(name) for name in sys.argv[1:] if name != "-v"] or [Path(__file__).with_name("unseen.txt")]
    counts = Counter[tuple[str, str]]()
    for name, text, labels in (own for path in paths for own in LIST.findall(path.read_text(encoding="utf-8"))):
        reading = reading_of(text)
        counts[name.split()[0], found := verdict(re.findall(r"(?m)^[^!\n].*", labels), reading)] += 1
        if "-v" in sys.argv and found.startswith("missed"):
            print(f"=== {name}: {found}", text.rstrip(), "-->", *cards_of(reading), "", sep="\n")
    for (group, found), count in sorted(counts.items()):
        print(f"{group}: {count} {found}")
