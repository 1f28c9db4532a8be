"""The shape that every kind of file is brought to, and the tally of what its rows gave."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from pablo.cards.entry import one_line
from pablo.cards.record import Reading, Record, Skipped
from pablo.errors import PabloError
from pablo.importer.limits import check_rows
from pablo.polish import say

Side = Literal["first", "second"]
T = TypeVar("T")

HASTY = 1000  # In a table of more rows, those that spelling vouches for are not looked up.
_PROGRESS_STEP = 1000
_EXCERPT = 80


class UnclearColumns(PabloError):
    """Nothing in the file tells which of its two columns is the Spanish one."""


class OtherLanguages(PabloError):
    """The columns are evidently not one Spanish and one Polish."""


class Pair(NamedTuple):
    term: str
    meaning: str
    example: str = ""
    is_sure: bool = True


Outcome = list[Pair] | str  # What a row gives, which for a title is nothing, or else the name of a reason.


class Trust(NamedTuple):
    insist: bool = False  # The learner has said which side is Spanish.
    hasty: bool = False  # The list is long, so spelling may vouch for a pair.
    untitled: bool = False  # A deck or a JSON file has no headings among its pairs.


class Row(NamedTuple):
    line: int
    cells: Sequence[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True, slots=True)
class Table:
    """Rows that share a layout: a text file, a sheet, or notes of one type."""

    rows: list[Row]
    # Column names that come from outside the rows. With them, even empty, no row is taken for a header or a title.
    names: Sequence[str] | None = None
    sheet: str = ""
    header: Sequence[str] = ()
    glue: str = ""  # The separator that its text was cut at.


@dataclass(slots=True)
class Tally:
    progress: Callable[[int], None] | None = None
    reading: Reading = field(default_factory=Reading)

    def take(self, row: Row, read: Callable[[Row], Record | None], sheet: str = "") -> None:
        """Keep the row's record, or the reason for which `read` refuses it. A title or a header gives neither."""
        try:
            record = read(row)
        except PabloError as reason:
            self.skip(row, str(reason), sheet)
        else:
            if record:
                self.reading.records.append(record)
                self._count()

    def skip(self, row: Row, reason: str, sheet: str = "") -> None:
        text = excerpt(" | ".join(row.filled))
        self.reading.skipped.append(Skipped(row.line, f"{excerpt(sheet)}: {text}" if sheet else text, reason))
        self._count()

    def _count(self) -> None:
        count = len(self.reading.records) + len(self.reading.skipped)
        check_rows(count)
        if self.progress and count % _PROGRESS_STEP == 0:
            self.progress(count)


def excerpt(text: str) -> str:
    """The start of a stranger's text, safe to show in a terminal or a chat."""
    return one_line(text[:_EXCERPT]) + ("…" if len(text) > _EXCERPT else "")


def unclear(first: str, second: str) -> UnclearColumns:
    return UnclearColumns(say("files-unclear-columns", first=excerpt(first), second=excerpt(second)))


def spread(rows: Sequence[T], count: int) -> Iterator[T]:
    """About `count` rows from all over a table, since a sorted list starts with unusual ones."""
    # An odd step does not fall in with rows that alternate.
    return iter(rows[:: len(rows) // count | 1])
