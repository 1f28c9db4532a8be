"""How the parsers' time grows on text that is made to be hard for them."""

import io
import sqlite3
import tempfile
import time
import timeit
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from pathlib import Path
from zipfile import ZipFile

from benchmarks.figures import Figure
from benchmarks.past import entry
from pablo.anki.package import write_package
from pablo.cards.record import Record
from pablo.errors import PabloError
from pablo.importer.files import read_file
from pablo.spanish.data import forget
from pablo.spanish.lookup import commonest, entries
from pablo.style.guard import Guard
from pablo.style.markup import parse
from pablo.style.phrases import phrases
from pablo.style.split import split

Work = Callable[[], object]
Prepare = Callable[[str], Work]  # From a text to the work that is timed.

_NOW = datetime(2026, 1, 1, tzinfo=UTC)
_MEASURABLE = 0.005  # Seconds. Below this the ratio is noise.
_MARKS = (
    *("[[", "[[a|", "]]", "[[a|b]] ", "[[a|b]]", "[[fix: a|", "[[fix: a|b|c]] ", "[[remember: [", "||a "),
    *("[a](", "[a](http://", "*a ", "**_", "`a``", "> ", "> # a\nb\n", "a|b\n-|-\n", "<a ", "&#", "\\", " ", "- a\n"),
)
_SEAMS = ("a", "a ", "a. ", "a\n\n", "**a** ", "[[a|b]] ", "e\u0301", "\u0301", "🇪🇸", "👩\u200d", "\u200b")
_FORMULAS = (
    *("tajemnica ", "nikt nie ", "sekret skrywany ", "Mocny fakt z cienia: ", "Mocny fakt z cienia\n", "— ", "a.", "."),
    *("To tajemnica, o której nikt nie wie. ", "**Sekret** przez ", "(", "\u0301"),
    *("Ale to nie wszystko. ", "Mało kto wie, że ", "Fakt: a\n", "mroczny sekret ", "„", "Przetłumacz:\n"),
    *("Szok! ", "Byłem tam. Mało kto o tym wie. "),
)
_ROWS = (
    *("| a ", "*a ", "a: ", "a (b), ", "(a) ", "a\n", "|a|b|\n|-|-|\n"),
    '"',
    '"a,',
    ";",
    "\t",
    " ",
    " - ",
    "a - b, ",
    "el río;rzeka\n",
    "\n",
    "(",
    "<",
    "\u0301",
    "[",
    "1. ",
    "a=",
)
_FIELDS = ("<", "<a ", "<!--", "<style>", "[sound:", "&#", "&amp;", "{{c1::", "<br>", "\u0301", " ", "(")


def parsers(short: bool) -> Iterator[Figure]:
    """Each parser reads a dozen or so hostile pieces, each repeated to n and to 4n characters. Shown is the piece whose
    processor time (the least of three runs, without garbage collection) grows most. Linear growth is 4 and
    quadratic 16."""
    size = 2000 if short else 20_000
    guard = Guard()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hostile")
        cases: dict[str, tuple[Prepare, tuple[str, ...]]] = {
            "marks": (lambda text: lambda: phrases(parse(text)), _MARKS),
            "splitter": (lambda text: partial(split, parse(text)), _SEAMS),
            "guard": (lambda text: partial(guard.enforce, parse(text)), _FORMULAS),
            "word lists": (lambda text: _reading(path, f"el río;rzeka\n{text}".encode()), _ROWS),
            "deck reader": (lambda text: _reading(path, _deck(text)), _FIELDS),
        }
        for name, (prepare, pieces) in cases.items():
            timings = [(piece, *(_seconds(prepare(_filled(piece, n))) for n in (size, 4 * size))) for piece in pieces]
            piece, small, large = max(timings, key=lambda found: found[2] / max(found[1], _MEASURABLE / 4))
            yield Figure(f"{name}, {size:,} characters of {piece[:14]!a}", 1000 * small, "ms")
            yield Figure(f"  {4 * size:,} characters", 1000 * large, "ms")
            yield Figure("  growth", large / small, "x", target=6)
        rows = 2000 if short else 10_000
        yield Figure(
            f"word lists, {rows:,} typed lines of real words", _long_list(path, "{} - {}", rows), "s", target=3
        )


def _long_list(path: Path, line: str, rows: int) -> float:
    """Seconds for a list of distinct real words, with nothing remembered from an earlier one."""
    found = (entry for lemma in commonest(2 * rows) for entry in entries(lemma)[:1] if entry.meanings)
    text = "\n".join(line.format(entry.term, entry.meanings[0]) for entry in islice(found, rows))
    work = _reading(path, text.encode())
    forget()
    return timeit.timeit(work, timer=time.process_time, number=1)


def _filled(piece: str, size: int) -> str:
    return "a" + piece * (size // len(piece)) + "a"  # Between letters, so that trimming does not make it easy.


def _seconds(work: Work) -> float:
    def attempt() -> None:
        with suppress(PabloError):  # A quick refusal is a good result.
            work()

    # `timeit` turns the garbage collector off, whose full passes set in at some size and would look like growth.
    return min(timeit.repeat(attempt, timer=time.process_time, repeat=3, number=1))


def _reading(path: Path, content: bytes) -> Work:
    path.write_bytes(content)
    return partial(read_file, path, now=_NOW)


def _deck(text: str) -> bytes:
    """A package whose first note has this text, unescaped, in every field."""
    records = [Record(entry(n), guid=f"g{n}", created_at=_NOW, changed_at=_NOW) for n in range(5)]
    with closing(sqlite3.connect(":memory:")) as db, ZipFile(package := io.BytesIO(), "w") as archive:
        db.deserialize(ZipFile(io.BytesIO(write_package(records, UTC))).read("collection.anki2"))
        db.execute("UPDATE notes SET flds = ? WHERE guid = 'g0'", ["\x1f".join([text] * 3)])
        db.commit()
        archive.writestr("collection.anki2", db.serialize())
    return package.getvalue()
