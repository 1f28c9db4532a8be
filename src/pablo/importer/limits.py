"""How much of a file is read. Every limit is far above what a learner's collection needs."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TypeVar

from pablo.errors import PabloError
from pablo.polish import say

MEGABYTE = 2**20
MAX_FILE = 4096 * MEGABYTE  # Nearly all of a large deck is media, which stays packed.
MAX_DATABASE = 1024 * MEGABYTE
MAX_TEXT = 256 * MEGABYTE
MAX_ROWS = 500_000
MAX_COLUMNS = 64
LONGEST_LINE = 1_000_000
# For a file sent in the chat.
UPLOAD_MEMORY = 512 * MEGABYTE
UPLOAD_SECONDS = 120

T = TypeVar("T")


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise PabloError(say("files-too-big", megabytes=limit // MEGABYTE))


def check_unpacked(size: int, limit: int) -> None:
    if size > limit:
        raise PabloError(say("files-too-big-unpacked", megabytes=limit // MEGABYTE))


def check_lines(text: str) -> None:
    check_rows(sum(1 for _ in islice(re.finditer(r"\w.*", text), MAX_ROWS + 1)))


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise PabloError(say("files-too-many-rows", limit=MAX_ROWS))


def first_columns(cells: Sequence[T]) -> list[T]:
    """The cells that are read, and one more if anything lies past them, so that the loss can be reported."""
    return [*cells[:MAX_COLUMNS], *islice(filter(None, cells[MAX_COLUMNS:]), 1)]


def within_limit(rows: Iterable[T]) -> list[T]:
    taken = list(islice(rows, MAX_ROWS + 1))
    check_rows(len(taken))
    return taken
