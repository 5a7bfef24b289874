#!/usr/bin/env python3
"""Expands the shorthand in an art source, and prints one frame as plain SVG.

docs/runtime/art.md describes the shorthand.
"""

import argparse
import math
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree import ElementTree
from xml.parsers import expat

SHARED = Path(__file__).parent / "shared"
FRAME_VALUES = re.compile(r"\{\{([^{}]+)\}\}")
SHORTHAND_ATTRIBUTES: dict[str, set[str]] = {
    "include": {"href"},
    "mirror": set(),
    "radial": {"count"},
    "scatter": {"href", "count", "box", "size", "spin", "seed"},
}


class SourceError(Exception):
    """A mistake in an art source. The message begins with the file and the line."""


@dataclass
class Element:
    """An XML element that remembers where it was written."""

    tag: str
    attributes: dict[str, str]
    path: Path
    line: int
    children: list["Element | str"] = field(default_factory=list)

    def error(self, message: str) -> SourceError:
        return SourceError(f"{self.path}:{self.line}: {message}")

    def text(self, name: str, default: str | None = None) -> str:
        """Returns an attribute. Without a default, the attribute is required."""
        value = self.attributes.get(name, default)
        if value is None:
            raise self.error(f"<{self.tag}> needs the attribute {name}")
        return value

    def numbers(self, name: str, count: int, default: str | None = None) -> list[float]:
        text = self.text(name, default)
        try:
            values = [float(word) for word in text.split()]
        except ValueError:
            values = []
        if len(values) != count or not all(map(math.isfinite, values)):
            raise self.error(f'{name} must be {"a number" if count == 1 else f"{count} numbers"}, not "{text}"')
        return values

    def whole_number(self, name: str, default: str | None = None, minimum: int = 1) -> int:
        text = self.text(name, default)
        if not text.isdecimal() or int(text) < minimum:
            raise self.error(f'{name} must be a whole number of at least {minimum}, not "{text}"')
        return int(text)

    def choice(self, name: str, choices: list[str], default: str) -> str:
        text = self.text(name, default)
        if text not in choices:
            raise self.error(f'{name} must be one of {", ".join(choices)}, not "{text}"')
        return text


def parse(path: Path, is_fragment: bool = False) -> Element:
    """Returns a file's root element. A fragment may have several elements, so it gets a root that holds them."""
    document = Element("", {}, path, 1)
    open_elements = [document]
    parser = expat.ParserCreate()

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = Element(tag, attributes, path, parser.CurrentLineNumber)
        open_elements[-1].children.append(element)
        open_elements.append(element)

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda tag: open_elements.pop()
    parser.CharacterDataHandler = lambda text: open_elements[-1].children.append(text)
    data = path.read_bytes()
    try:
        parser.Parse(b"<fragment>" + data + b"</fragment>" if is_fragment else data, True)
    except expat.ExpatError as error:
        raise SourceError(f"{path}:{error.lineno}: invalid XML: {expat.ErrorString(error.code)}") from None
    [root] = document.children
    assert isinstance(root, Element)
    return root


def random_fractions(seed: int) -> Iterator[float]:
    """Yields numbers from 0 to 1 with the Park-Miller generator. Another generator would move every scattered copy."""
    modulus = 2**31 - 1
    state = seed * 7919 * 16807  # small seeds would otherwise start with similar numbers
    while True:
        state = state * 16807 % modulus
        yield state / modulus


class Expander:
    """Builds the plain SVG of one frame."""

    def __init__(self, frame: int, shared: Path) -> None:
        self.frame = frame
        self.shared = shared
        self.output = ElementTree.TreeBuilder()
        self.groups = 0  # the number of groups that have been given an id
        self.open_includes: list[Path] = []

    def choose_frame(self, text: str, element: Element) -> str:
        """Replaces each {{a|b|c}} with this frame's value."""
        def choose(match: re.Match[str]) -> str:
            values = match[1].split("|")
            return values[self.frame % len(values)]

        text = FRAME_VALUES.sub(choose, text)
        if "{{" in text:
            raise element.error("{{ needs values and a closing }}, as in {{1|2}}")
        return text

    def add(self, element: Element) -> None:
        attributes = {name: self.choose_frame(value, element) for name, value in element.attributes.items()}
        element = replace(element, attributes=attributes)
        if unknown := set(attributes) - SHORTHAND_ATTRIBUTES.get(element.tag, set(attributes)):
            raise element.error(f"<{element.tag}> has no attribute {min(unknown)}")
        if element.tag in ("include", "scatter") and element.children:
            raise element.error(f"<{element.tag}> must be empty")

        match element.tag:
            case "include":
                self.add_include(element)
            case "scatter":
                self.add_scatter(element)
            case "mirror":
                self.add_copies(element, ["scale(-1 1)"])
            case "radial":
                count = element.whole_number("count")
                self.add_copies(element, [f"rotate({360 * turn / count:g})" for turn in range(1, count)])
            case _:
                self.output.start(element.tag, dict(attributes))
                self.add_children(element)
                self.output.end(element.tag)

    def add_children(self, element: Element) -> None:
        for child in element.children:
            if isinstance(child, str):
                self.output.data(self.choose_frame(child, element))
            else:
                self.add(child)

    def add_use(self, href: str, transform: str) -> None:
        self.output.start("use", {"href": href, "transform": transform})
        self.output.end("use")

    def add_copies(self, element: Element, transforms: list[str]) -> None:
        """Adds the element's children as a group, and then one copy of the group for each transform."""
        self.groups += 1
        group_id = f"copy{self.groups}"
        self.add(replace(element, tag="g", attributes={"id": group_id}))
        for transform in transforms:
            self.add_use(f"#{group_id}", transform)

    def add_include(self, element: Element) -> None:
        path = self.shared / element.text("href")
        if path.resolve() in self.open_includes:
            raise element.error(f"{path.name} includes itself")
        try:
            fragment = parse(path, is_fragment=True)
        except OSError as error:
            raise element.error(f"cannot read {path}: {error.strerror}") from None
        self.open_includes.append(path.resolve())
        self.add_children(fragment)
        self.open_includes.pop()

    def add_scatter(self, element: Element) -> None:
        href = element.text("href")
        left, top, width, height = element.numbers("box", 4)
        smallest, largest = element.numbers("size", 2)
        [spin] = element.numbers("spin", 1, default="0")
        random = random_fractions(element.whole_number("seed"))
        for _ in range(element.whole_number("count", minimum=0)):
            x = left + next(random) * width
            y = top + next(random) * height
            scale = smallest + next(random) ** 3 * (largest - smallest)  # the cube makes most copies small
            angle = int(next(random) * spin)
            self.add_use(href, f"translate({x:.2f} {y:.2f}) rotate({angle}) scale({scale:.3f})")


def expand(source: Element, frame: int, shared: Path = SHARED) -> str:
    """Returns one frame of a source as plain SVG. Frames are counted from 0, and <include> reads from `shared`."""
    if source.tag != "svg":
        raise source.error(f"the root element must be <svg>, not <{source.tag}>")
    expander = Expander(frame, shared)
    expander.add(source)
    return ElementTree.tostring(expander.output.close(), encoding="unicode")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="an SVG file in tools/art")
    parser.add_argument("frame", type=int, nargs="?", default=0, help="the frame, counted from 0")
    arguments = parser.parse_args()
    try:
        print(expand(parse(arguments.source), arguments.frame))
    except (SourceError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
