"""The one place where bytes become text."""

import re
from collections.abc import Callable, Sequence
from itertools import islice

from pablo.errors import PabloError

# In order of preference. Editors on a Polish computer save in the first group. The second is too easily mistaken for
# it, so it is tried only where a dictionary can choose.
USUAL = ("utf_8", "utf_16", "utf_32", "cp1250")
RARE = ("iso8859_2", "cp1252", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")

# The library's own limit suits prose. It turns down a short list that is full of signs, and even sound UTF-8.
_MESS, _NO_LIMIT = 0.5, 1000.0
_ACCENTED_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]*+[^\x00-\x7f][A-Za-z\x80-\U0010ffff]*")
_WORDS_ASKED = 200


class NotText(PabloError):
    pass


def readings(raw: bytes, encodings: Sequence[str] = USUAL) -> dict[str, str]:
    """The texts that the bytes can be, by encoding, in the order given."""
    from charset_normalizer import from_bytes

    matches = from_bytes(raw, cp_isolation=list(encodings), threshold=_NO_LIMIT, preemptive_behaviour=False)
    likely = (match for match in matches if match.chaos < _MESS or "utf_8" in match.could_be_from_charset)
    found = {encoding: str(match) for match in likely for encoding in match.could_be_from_charset}
    return {name: found[name] for name in encodings if name in found and "\0" not in found[name]}


def decode(raw: bytes, name: str, knows: Callable[[str], float] | None = None) -> str:
    """The text, with plain line ends. Given how surely a dictionary `knows` a word, the most real words win."""
    texts = list(dict.fromkeys(readings(raw, USUAL + RARE if knows else USUAL).values()))
    if not texts:
        raise NotText(f"{name} is not text in UTF-8, UTF-16 or Windows-1250.")
    text = max(texts, key=lambda text: _sense(text, knows)) if knows and len(texts) > 1 else texts[0]
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _sense(text: str, knows: Callable[[str], float]) -> tuple[float, int]:
    """Code pages differ only in accented words. A wrong byte order leaves no Latin letter at all."""
    words = (match[0].strip("\ufeff¿¡„“”«»…–—") for match in islice(_ACCENTED_WORD.finditer(text), _WORDS_ASKED))
    return sum(len(word) * knows(word) for word in words), sum(map(str.isascii, text[:_WORDS_ASKED]))
