"""Splits a score or effects.txt into statements: one on each line, made of words that spaces separate."""

import itertools
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


class SourceError(Exception):
    """A mistake in a score or an effect. The message begins with the file and the line."""


@dataclass
class Statement:
    path: Path
    line: int
    keyword: str
    arguments: list[str]

    def error(self, message: str) -> SourceError:
        return SourceError(f"{self.path}:{self.line}: {message}")

    def expect(self, form: str) -> list[str]:
        """Returns the arguments, after counting them against a form such as "NAME NOTE..." or "LINE [OPTIONS]"."""
        required = sum(not word.startswith("[") for word in form.split())
        may_have_more = form.endswith(("...", "]"))
        if len(self.arguments) < required or (len(self.arguments) > required and not may_have_more):
            raise self.error(f"expected: {self.keyword} {form}")
        return self.arguments

    def number(self, word: str, what: str, low: float = -math.inf, high: float = math.inf) -> float:
        """Converts a word of this statement to a number. `what` names the number in an error."""
        try:
            value = float(word)
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            raise self.error(f'{what} must be a number, not "{word}"')
        if not low <= value <= high:
            raise self.error(f"{what} must be from {low:g} to {high:g}, not {word}")
        return value


def instruments_in(orchestra: str) -> set[str]:
    """Returns the names of the instruments in one of the .orc files in this folder."""
    return set(re.findall(r"^instr (\w+)", Path(__file__).with_name(orchestra).read_text(), re.MULTILINE))


def read_statements(path: Path) -> Iterator[Statement]:
    """Yields a file's statements. A word that starts with # begins a comment, but the # in f#4 does not."""
    for number, line in enumerate(path.read_text(encoding="utf-8", errors="replace").splitlines(), start=1):
        if words := list(itertools.takewhile(lambda word: not word.startswith("#"), line.split())):
            yield Statement(path, number, words[0], words[1:])
