"""Turns pixel art that is written as rows of letters into a PNG sheet, with JSON in Aseprite's format for its tags.

docs/runtime/art.md describes the sources.
"""

import json
import re
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from art.expand import SourceError

CLEAR = "."
DIRECTIONS = ["forward", "reverse", "pingpong", "pingpong_reverse"]

Palette = dict[str, bytes]  # the red, green, blue and alpha of each letter
Picture = list[str]  # rows of letters, from top to bottom


@dataclass
class Line:
    """The words of a line, and where they were written."""

    words: list[str]
    path: Path
    number: int

    def error(self, message: str) -> SourceError:
        return SourceError(f"{self.path}:{self.number}: {message}")

    def match(self, pattern: str, example: str) -> re.Match[str]:
        match = re.fullmatch(pattern, " ".join(self.words), re.ASCII)
        if not match:
            raise self.error(f'write this line like "{example}"')
        return match


@dataclass
class Strip:
    """One row of a sheet. If it has a tag, it has a duration in milliseconds for each frame."""

    line: Line
    frames: list[Picture] = field(default_factory=list)
    tag: str = ""
    direction: str = ""
    durations: list[int] = field(default_factory=list)


def read_lines(path: Path) -> Iterator[Line]:
    """Yields the lines that are not empty, without their comments."""
    for number, text in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        if words := text.partition("#")[0].split():
            yield Line(words, path, number)


def read_palette(path: Path) -> Palette:
    palette = {CLEAR: bytes(4)}
    for line in read_lines(path):
        letter, color = line.match(r"([A-Za-z]) ([0-9a-fA-F]{6})", "y ffc860").groups()
        if letter in palette:
            raise line.error(f"{letter} already has a colour")
        palette[letter] = bytes.fromhex(color + "ff")
    return palette


def size_of(picture: Picture) -> tuple[int, int]:
    return len(picture[0]), len(picture)


def add_row(strip: Strip, line: Line, palette: Palette) -> None:
    """Adds a row of pixels to each frame. The line has one word for each frame."""
    if unknown := set("".join(line.words)) - set(palette):
        raise line.error(f"{min(unknown)} is not a letter of the palette")
    if not strip.frames:
        strip.frames = [[] for _ in line.words]
    if len(line.words) != len(strip.frames):
        raise line.error(f"this row has {len(line.words)} frames, but the row above has {len(strip.frames)}")
    for frame, word in zip(strip.frames, line.words):
        frame.append(word)
        if len(word) != len(strip.frames[0][0]):
            raise line.error(f"a frame is {len(word)} pixels wide, but the first is {len(strip.frames[0][0])}")


def paint(canvas: Picture, picture: Picture, left: int, top: int) -> None:
    """Draws the picture's opaque pixels, except those that fall outside the canvas."""
    width, height = size_of(canvas)
    for y in range(max(top, 0), min(top + len(picture), height)):
        row = list(canvas[y])
        for x, letter in enumerate(picture[y - top], left):
            if letter != CLEAR and 0 <= x < width:
                row[x] = letter
        canvas[y] = "".join(row)


def put(strip: Strip, line: Line, palette: Palette, open_files: tuple[Path, ...]) -> None:
    match = line.match(r"@put (\S+)(?: frame (\d+))? at (-?\d+) (-?\d+)(?: times ([1-9]\d*) ([1-9]\d*))?",
                       "@put tiles.pixels frame 14 at 0 164 times 20 1")
    path = line.path.parent / match[1]
    if len(strip.frames) != 1:
        raise line.error("@put draws on one frame, so put @canvas before it")
    if path.resolve() in open_files:
        raise line.error(f"{path.name} is drawn into itself")
    try:
        frames = [frame for other in read_sheet(path, palette, open_files) for frame in other.frames]
    except OSError as error:
        raise line.error(f"cannot read {path}: {error.strerror}") from None
    number = int(match[2] or 0)
    if number >= len(frames):
        raise line.error(f"the last frame of {path.name} is {len(frames) - 1}")
    picture = [row * int(match[5] or 1) for row in frames[number]] * int(match[6] or 1)
    paint(strip.frames[0], picture, int(match[3]), int(match[4]))


def begin_strip(line: Line) -> Strip:
    match line.words[0]:
        case "@row":
            line.match("@row", "@row")
            return Strip(line)
        case "@tag":
            tag = line.match(rf"@tag (\S+) ({'|'.join(DIRECTIONS)})((?: [1-9]\d*)+)", "@tag idle pingpong 400 100 250")
            return Strip(line, tag=tag[1], direction=tag[2], durations=[int(word) for word in tag[3].split()])
        case "@canvas":
            size = line.match(r"@canvas ([1-9]\d*) ([1-9]\d*)", "@canvas 320 180")
            return Strip(line, frames=[[CLEAR * int(size[1])] * int(size[2])])
    raise line.error("a row of the sheet begins with @row, @tag or @canvas")


def check_strips(strips: list[Strip]) -> None:
    for index, strip in enumerate(strips):
        if not strip.frames:
            raise strip.line.error("no pixels follow this line")
        size, first_size = size_of(strip.frames[0]), size_of(strips[0].frames[0])
        if size != first_size:
            raise strip.line.error("these frames are %dx%d, but the first are %dx%d" % (*size, *first_size))
        if bool(strip.tag) != bool(strips[0].tag):
            raise strip.line.error("either every row of a sheet has a @tag, or none has")
        if strip.tag and len(strip.durations) != len(strip.frames):
            raise strip.line.error(f"the tag has {len(strip.durations)} durations for {len(strip.frames)} frames")
        if strip.tag and any(strip.tag == other.tag for other in strips[:index]):
            raise strip.line.error(f"the sheet already has a tag {strip.tag}")


def read_sheet(path: Path, palette: Palette, open_files: tuple[Path, ...] = ()) -> list[Strip]:
    """Returns the rows of a source's sheet. `open_files` are the sources that it is being drawn into."""
    strips: list[Strip] = []
    for line in read_lines(path):
        if strips and line.words[0] == "@put":
            put(strips[-1], line, palette, (*open_files, path.resolve()))
        elif strips and not line.words[0].startswith("@"):
            add_row(strips[-1], line, palette)
        else:
            strips.append(begin_strip(line))
    if not strips:
        raise SourceError(f"{path}:1: the source is empty")
    check_strips(strips)
    return strips


def lay_out(strips: list[Strip]) -> Picture:
    """Returns the whole sheet, with each strip under the one before it."""
    rows = ["".join(words) for strip in strips for words in zip(*strip.frames)]
    width = max(map(len, rows))
    return [row.ljust(width, CLEAR) for row in rows]


def encode_png(picture: Picture, palette: Palette) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", *size_of(picture), 8, 6, 0, 0, 0)  # RGBA, with 8 bits for each channel
    rows = b"".join(b"\0" + b"".join(palette[letter] for letter in row) for row in picture)  # 0 means unfiltered
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")


def inline(**fields: int | str) -> str:
    return f"{{ {json.dumps(fields)[1:-1]} }}"


def encode_json(name: str, strips: list[Strip]) -> str:
    """Describes a tagged sheet with the keys and the layout of Aseprite's "Hash" export, split by tags into rows."""
    width, height = size_of(strips[0].frames[0])
    frames: list[str] = []
    tags: list[str] = []
    for row, strip in enumerate(strips):
        span = {"from": len(frames), "to": len(frames) + len(strip.frames) - 1}
        tags.append("   " + inline(name=strip.tag, **span, direction=strip.direction, color="#000000ff"))
        for column, duration in enumerate(strip.durations):
            frames.append(f'   {json.dumps(f"{name} {len(frames)}")}: {{\n'
                          f'    "frame": {inline(x=column * width, y=row * height, w=width, h=height)},\n'
                          '    "rotated": false,\n'
                          '    "trimmed": false,\n'
                          f'    "spriteSourceSize": {inline(x=0, y=0, w=width, h=height)},\n'
                          f'    "sourceSize": {inline(w=width, h=height)},\n'
                          f'    "duration": {duration}\n'
                          '   }')
    sheet_width, sheet_height = size_of(lay_out(strips))
    return "\n".join([
        '{ "frames": {', ",\n".join(frames), ' },',
        ' "meta": {',
        '  "app": "Starcrypt tools/build-art",',
        '  "version": "1",',
        f'  "image": {json.dumps(name + ".png")},',
        '  "format": "RGBA8888",',
        f'  "size": {inline(w=sheet_width, h=sheet_height)},',
        '  "scale": "1",',
        '  "frameTags": [', ",\n".join(tags), '  ]',
        ' }',
        '}\n'])


def export(source: Path, palette: Palette) -> dict[str, bytes]:
    """Returns the files that a source becomes, by their names."""
    strips = read_sheet(source, palette)
    files = {f"{source.stem}.png": encode_png(lay_out(strips), palette)}
    if strips[0].tag:
        files[f"{source.stem}.json"] = encode_json(source.stem, strips).encode()
    return files
