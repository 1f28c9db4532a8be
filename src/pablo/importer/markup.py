"""Markdown and HTML in a list become plain text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from textwrap import dedent
from unicodedata import normalize

from markdown_it import MarkdownIt

from pablo.anki.markup import plain
from pablo.importer.rows import Row
from pablo.importer.vocabulary import SIDES, role

EXAMPLE_MARK = r"(?i:np\.|(?:p\. ?)?ej\.|(?:przykład|ejemplo|np|ej):):? *"
# After a hyphen, these are endings and the hyphen is theirs.
ENDING = r"(?:[ao]s?|[aei]r|(?:a|i|an|ien)d[oa]|mente|ción|it[oa]|ill[oa]|ísim[oa]|ón|azo|ería|dad|ismo)\b"
_NUMBER = r"(?:\d{1,2}\.|\()?\d{1,6}[.)/](?!\d)|[a-h]\)|(?:[a-hA-H]|[IVX]{1,4})\.(?= )"
_SYMBOL = "[•·‣\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]"  # Dots, arrows and emoji.
_SIDE = "(?i:ES|PL|przód|tył)|Znaczenie|Tłumaczenie"
_BULLET = re.compile(
    rf"(?:> *)*(?:{_NUMBER}|[-=]>|(?:[-–—*+=:~]|#+)(?=\s)|[-–](?!{ENDING})|{_SYMBOL}+|(?:{_SIDE}) ?:)?"
    r"\s*(?:\[[ xX]\] )?"
)
# The number of "2 semanas", "1 de mayo" or "3 razy - tres veces" is the term's own.
_COUNTER = re.compile(r"\d{1,4}+(?!(?:.*\b(?:dos|tres|cuatro|cinco))? (?!(?:l[ao]s|dos|tres)\b)(?:\w+s|de)\b)")
_BARE_NUMBER = re.compile(r"^\d+ +(?:[-–] +(?=.* [-–] ))?(?=[^\W\d]\D*$)")
_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>", re.IGNORECASE)
# A bare tag proves nothing: a list may well write "<algo>".
_TAGS = "[bip]|br|div|li|t[dh]|table|tbody|thead"
HTML = re.compile(rf"(?i)</\w+>|<(?:{_TAGS})\b[^<>]*>|<\w+ [\w-]+=[^<>]*>|<!--|&#?\w{{1,30}};|\[sound:")
_MARKDOWN = re.compile(r"[*_`\\]|~~|\]\(")
_MARKED_EDGE = re.compile(r"(?<=[\w.!?)]) (?=(?:\*\*|`)[\w¿¡])|(?<=[\w.!?)]\*\*) (?=[\w¿¡])")
_ANY_SIGN = re.compile(r"[–—=:→|\t]|\W-|-\W|\)\*|\* ?\(")
_LEFT_OVER = re.compile(r"\*\*|\[\^\w+\]|\[\[|\]\]|(?<!\w)==(?=\w)|(?<=\w)==(?!\w)|\x1b\[[\d;]{0,20}m|[\u200b\xad]")
_LINE_END = re.compile(r"(?:[\\✓✔✅]|(?: #[^\W\d]\S{0,40}){1,9})$")
_FLAG = re.compile(r"(?:🇪🇸|🇵🇱) ?(?=[\w¿¡])| (?:🇪🇸|🇵🇱)")  # It only names a side.
_BLANKS = re.compile(r"\s{2,}")
_QUOTED = re.compile(r'\A["„“«]([^"„“”«»]*)["“”»]\.?\Z')
_BRACKETED = re.compile(r"\A[(\[]((?:[^()\[\]]|\([^()]*\))*+)[)\]]\.?\Z")
_FRONT_MATTER = re.compile(r"\A\n*+---\n(?:(?:[a-z_]+:| +- ).*\n){1,30}---")
_TABBED_DOT = re.compile(r"(?m)^[ \t]*+[•·‣⁃●○◦▪■]\t")  # As copied from a word processor. It is no column.
_UNDERLINED = re.compile(r"(?m)^([A-ZĆŁŚŹŻ][^\n|;\t]{0,80})(?=\n[-=]{4,}$)")
_COMMENT = re.compile(r"\s*(?:#(?!\d|$)|//|<!--[^>]*-->$|```|===|[=_*\s]+$)")
_TABLE_ROW = re.compile(r"(?is)<tr\b[^<>]*>((?:(?!</?tr\b).)*+)</tr>\n?")
_KIND = re.compile(
    r"(?P<letter>[A-Za-z][.)])|(?P<bold>\*\*.*\*\*$)|(?P<indent>[\s>])|(?P<bullet>[^\w¿¡\"„(*]|\*(?!.*\*))"
)
_LONGEST_MARKED = 2000


def markdown_body(text: str) -> str:
    """The text without front matter, with underlined lines in bold and HTML tables between bars. No line moves."""
    text = dedent("\n".join(line.rstrip() for line in text.replace("\xa0", " ").split("\n")))
    text = _FRONT_MATTER.sub(lambda matter: "\n" * matter[0].count("\n"), _TABBED_DOT.sub("• ", text))
    return _TABLE_ROW.sub(_barred, _UNDERLINED.sub(r"**\1**", text))


def composed(text: str) -> str:
    """With each accent joined to its letter, which macOS leaves apart. That is slow on an endless run of accents."""
    return normalize("NFC", text) if len(text) < _LONGEST_MARKED else text


def is_comment(cell: str) -> bool:
    """A heading with "#", or a line that holds no text."""
    return bool(_COMMENT.match(cell))


def bulleted(rows: Sequence[Row]) -> Iterator[tuple[str, Row]]:
    """Each row's kind of bullet, and typed lines bare. Numbers that count up are one, even with no dot."""
    numbers = [int(number[0]) if (number := _COUNTER.match(row.cell(0))) else 0 for row in rows]
    field = _field_names(rows)
    for at, row in enumerate(rows):
        near = {*numbers[max(0, at - 4) : at + 5]} - {0} if row.cell(0)[:1].isdigit() else set()
        counts = any({one + 1, one + 2} & near for one in near)
        text = _BARE_NUMBER.sub("", row.cell(0)) if counts else row.cell(0)
        kind = "count" if counts else (found.lastgroup or "") if (found := _KIND.match(text)) else ""
        yield kind, row if row.cells[1:] else Row(row.line, [field.sub("", bare(text))])


def _field_names(rows: Sequence[Row]) -> re.Pattern[str]:
    """What opens lines as "Słowo:" or "Q:" does. Typed only once, it may be a word to learn."""
    starts = Counter(bare(row.cell(0)[:100]).partition(": ")[0] for row in rows[:30] if ":" in row.cell(0))
    repeated = (name for name, count in starts.items() if count > 1 and name[:1].isupper())
    names = [name for name in repeated if len(name) == 1 or role(name) in SIDES]
    return re.compile(rf"\A(?:{'|'.join(map(re.escape, names))}): +")


def without_bullets(cell: str, column: int) -> str:
    if column and re.match(r"\d|-\w", cell) and "\n" not in cell:
        return cell  # As in "2. piętro" and "-ość".
    return "\n".join(_BULLET.sub("", line.strip(), 1) or line for line in cell.split("\n", 50) if line.strip())


def without_html(field: str) -> str:
    """The text, in the lines that it was shown in."""
    return "\n".join(filter(None, map(plain, _BREAK.split(field, 100)))) if "<" in field else plain(field)


def bare(line: str) -> str:
    """A typed line without its bullet, which may stand inside or outside its marks, and without what closes it."""
    if not _ANY_SIGN.search(line, 3):
        line = _MARKED_EDGE.sub("  ", line)  # Only its marks part "juez **sędzia**".
    text = _BULLET.sub("", without_markup(_BULLET.sub("", _QUOTED.sub(r"\1", line.strip()), 1)), 1).replace("\n", ", ")
    text = _BLANKS.sub(lambda gap: "\t" if "\t" in gap[0] else " " * min(2, len(gap[0])), _FLAG.sub("", text))
    return _LINE_END.sub("", text).rstrip(" ,;/|•")


def unquoted(text: str) -> str:
    """A phrase without the quotation marks or brackets that enclose all of it."""
    return _BRACKETED.sub(r"\1", _QUOTED.sub(r"\1", text.strip(" ,;")))


def without_markup(text: str) -> str:
    if HTML.search(text):
        text = without_html(text)
    if _MARKDOWN.search(text) and len(text) < _LONGEST_MARKED:
        tokens = _markdown().parseInline(text)[0].children or ()
        text = "".join(token.content for token in tokens if token.type != "image")
    return _LEFT_OVER.sub("", text).replace("\xa0", " ").strip()


def _barred(row: re.Match[str]) -> str:
    return re.sub("(?i)</t[dh]>", "|", " ".join(row[1].split())) + "\n" * (row[0].count("\n") or 1)


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("zero").enable(["emphasis", "backticks", "strikethrough", "link", "image", "escape"])
