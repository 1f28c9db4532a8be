"""Measure the guard on the labelled cases beside this file, or count the sentences lost from files of prose."""

import re
import sys
from collections import Counter
from pathlib import Path

from train import sections

from pablo.style.guard import Guard
from pablo.style.markup import parse
from pablo.style.sentences import sentences

BEFORE, AFTER = "Kanał opada łagodnie przez sześć kilometrów.", "Mur ułożono z głazów bez zaprawy."


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def between_facts(section: str, line: str) -> str:
    gap = " " if section in ("teasers", "lead-ins") else "\n\n"
    return gap.join((BEFORE, line.replace("\\n", "\n"), AFTER))


def on_cases(guard: Guard, name: str) -> None:
    """A case is right only if exactly the words in braces go."""
    right, seen = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for section, line in sections(Path(__file__).with_name(f"{name}.txt")):
        case = between_facts(section, line) if name == "tuning" else line.replace("\\n", "\n")
        shown = guard.enforce(parse(re.sub("[{}]", "", case))).text
        kind = "clickbait" if "{" in case else "honest"
        for row in ((kind, "all"), (kind, section)):
            seen[row] += 1
            right[row] += words(shown) == words(parse(re.sub(r"\{[^}]*\}", "", case)).text)
    for row, count in seen.items():
        print(f"{name}, {', '.join(row)}: {right[row]} of {count} right")


def on_prose(guard: Guard, path: Path) -> None:
    count, touched = 0, Counter[bool]()
    for paragraph in path.read_text(encoding="utf-8").split("\n\n"):
        prose = parse(paragraph)
        count += len(sentences(prose))
        for finding in guard.repair(prose).findings:
            if finding.kind != "dash":
                touched[finding.kind in ("teaser", "formula")] += 1
                print(f"  {finding.kind}: {finding.text} ({finding.why})")
    print(f"{path.name}: of {count} sentences, {touched[True]} dropped and {touched[False]} without their opening")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        on_prose(Guard(), Path(name))
    if not sys.argv[1:]:
        for name in ("tuning", "unseen", "unseen-lessons"):
            on_cases(Guard(), name)
