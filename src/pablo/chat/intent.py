"""What a learner's text is: a command, a known phrase, a question or a try at an answer."""

import re

from pablo.cards.key import loose_key
from pablo.chat.phrases import pattern, plain, rest_verbatim, words_of

LONGEST_PHRASE = 200
# Telegram marks no command in "/ponów", so commands are read from the text.
_COMMAND = re.compile(r"\s*/(\w{1,32})(?:@\w+)?[.,!?]*(?:\s+(.*))?", re.DOTALL)
_POLISH_LETTER = re.compile("[ąćęłńśźż]", re.IGNORECASE)
# A hyphen parts the two only with a space beside it, because "teórico-práctico" is one term.
_SEPARATORS = (r"\s[-–—]\s", r"[=\t|–—]", r"\s-|-\s", r"[;:]")


def command(text: str) -> tuple[str, str] | None:
    """The name, without diacritics, and the argument."""
    match = _COMMAND.fullmatch(text)
    return (loose_key(match[1]), (match[2] or "").strip()) if match else None


def means(text: str, phrase: str) -> bool:
    """Whether the whole text is one of the ways to say a phrase of `polish/phrases.toml`."""
    return len(text) <= LONGEST_PHRASE and bool(pattern(f"{{{phrase}}}").fullmatch(plain(words_of(text))))


def rest_after(text: str, phrase: str) -> str:
    """What follows the phrase, as it was written, if the text opens with it."""
    words = words_of(text[: 10 * LONGEST_PHRASE])
    match = pattern(f"{{{phrase}}} (?P<rest>.+?)").fullmatch(plain(words))
    return rest_verbatim(words, match) if match else ""


def pair_in(line: str) -> list[str] | None:
    splits = (re.split(separator, line, maxsplit=1) for separator in _SEPARATORS)
    return next((parts for parts in splits if len(parts) == 2), None)


def is_polish_question(text: str) -> bool:
    """A question or a request to the teacher, with or without its question mark."""
    opening = plain(words_of(text[:LONGEST_PHRASE]))
    return bool(pattern("{asking}(?: .*)?").fullmatch(opening) or ("?" in text and _POLISH_LETTER.search(text)))


def is_question(text: str) -> bool:
    return "?" in text or is_polish_question(text)


def could_be_answer(text: str, solution: str) -> bool:
    """Whether the text is a try at this solution, however wrong, and not something said to the teacher."""
    if len(text.split()) > len(solution.split()) + 2 or means(text, "puzzled"):
        return False
    lone_word = len(text.split()) == 1 and "?" not in text
    return lone_word or is_question(solution) or not is_question(text)
