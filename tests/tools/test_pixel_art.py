"""Tests the sources of pixel art, which tools/art/pixels.py turns into sheets."""

import json
import random
import struct
import zlib
from pathlib import Path

import pytest

from art.expand import SourceError
from art.pixels import export, read_palette

ROOT = Path(__file__).resolve().parents[2]
PALETTE = {".": b"\0\0\0\0", "a": b"\xff\0\0\xff", "b": b"\0\x80\xff\xff"}


def decode(png, palette=PALETTE):
    """Returns the rows of letters that a PNG file shows."""
    width, height = struct.unpack(">II", png[16:24])
    data = zlib.decompress(png[png.index(b"IDAT") + 4:-16])
    letters = {color: letter for letter, color in palette.items()}
    starts = [y * (width * 4 + 1) + 1 for y in range(height)]
    return ["".join(letters[data[at:at + 4]] for at in range(start, start + width * 4, 4)) for start in starts]


@pytest.fixture
def build(tmp_path):
    def build(text):
        (tmp_path / "part.pixels").write_text("@row\nab b.\n.a bb\n")
        (tmp_path / "sheet.pixels").write_text(text)
        return export(tmp_path / "sheet.pixels", PALETTE)
    return build


def test_rows_without_tags_make_a_grid_and_no_json(build):
    files = build("# A comment.\n@row\nab ba\n\n@row  # a shorter row\nbb\n")
    assert list(files) == ["sheet.png"]
    assert decode(files["sheet.png"]) == ["abba", "bb.."]


@pytest.mark.parametrize("seed", range(10))
def test_the_json_finds_each_frame_of_each_tag_with_its_duration(build, seed):
    chance = random.Random(seed)
    width, height = chance.randint(1, 5), chance.randint(1, 5)
    tags = {}
    text = ""
    for name in "idle", "run", "jump":
        direction = chance.choice(["forward", "reverse", "pingpong"])
        frames = [["".join(chance.choices("ab.", k=width)) for _ in range(height)] for _ in range(chance.randint(1, 4))]
        durations = [chance.randint(1, 999) for _ in frames]
        tags[name] = direction, list(zip(frames, durations))
        text += f"@tag {name} {direction} {' '.join(map(str, durations))}\n"
        text += "".join(" ".join(words) + "\n" for words in zip(*frames))

    files = build(text)
    atlas = json.loads(files["sheet.json"])
    sheet = decode(files[atlas["meta"]["image"]])
    found = []
    for frame in atlas["frames"].values():
        x, y, w, h = (frame["frame"][key] for key in "xywh")
        found.append(([row[x:x + w] for row in sheet[y:y + h]], frame["duration"]))
    assert atlas["meta"]["size"] == {"w": len(sheet[0]), "h": len(sheet)}
    assert tags == {tag["name"]: (tag["direction"], found[tag["from"]:tag["to"] + 1])
                    for tag in atlas["meta"]["frameTags"]}


@pytest.mark.parametrize("puts, rows", [
    (["at 1 0"], [".ab.", "..a."]),
    (["at -1 -1", "at 3 1"], ["a...", "...a"]),
    (["at 0 0 times 3 1", "frame 1 at 0 0"], ["bbab", "bb.a"]),
])
def test_put_draws_the_opaque_pixels_that_fall_on_the_canvas(build, puts, rows):
    assert decode(build("@canvas 4 2\n" + "".join(f"@put part.pixels {put}\n" for put in puts))["sheet.png"]) == rows


@pytest.mark.parametrize("text, message", [
    ("", "1: the source is empty"),
    ("ab", "1: a row of the sheet begins with @row, @tag or @canvas"),
    ("@row", "1: no pixels follow this line"),
    ("@row\naz", "2: z is not a letter of the palette"),
    ("@row\nab\nabb", "3: a frame is 3 pixels wide, but the first is 2"),
    ("@row\na b\na", "3: this row has 1 frames, but the row above has 2"),
    ("@row\na\n@row\na\na", "3: these frames are 1x2, but the first are 1x1"),
    ("@tag run sideways 100\na", "1: write this line like"),
    ("@tag run forward 100\na b", "1: the tag has 1 durations for 2 frames"),
    ("@tag run forward 100\na\n@row\na", "3: either every row"),
    ("@tag run forward 100\na\n@tag run forward 100\na", "3: the sheet already has a tag run"),
    ("@row\n@put part.pixels at 0 0", "2: @put draws on one frame"),
    ("@canvas 1 1\n@put part.pixels frame 2 at 0 0", "2: the last frame of part.pixels is 1"),
    ("@canvas 1 1\n@put absent.pixels at 0 0", "2: cannot read"),
    ("@canvas 1 1\n@put sheet.pixels at 0 0", "2: sheet.pixels is drawn into itself"),
])
def test_a_mistake_is_reported_with_its_file_and_line(build, tmp_path, text, message):
    with pytest.raises(SourceError) as error:
        build(text)
    assert str(error.value).startswith(f"{tmp_path}/sheet.pixels:{message}")


def test_a_letter_has_only_one_colour(tmp_path):
    (tmp_path / "palette.txt").write_text("a ff0000\na 00ff00\n")
    with pytest.raises(SourceError, match="palette.txt:2: a already has a colour"):
        read_palette(tmp_path / "palette.txt")


def test_the_starters_images_are_what_its_sources_make():
    sources = ROOT / "tools/art/starters/platformer"
    palette = read_palette(sources / "palette.txt")

    def contents(files):
        return {name: decode(data, palette) if name.endswith(".png") else data for name, data in files}

    made = [file for source in sources.glob("images/*.pixels") for file in export(source, palette).items()]
    committed = [(path.name, path.read_bytes()) for path in (ROOT / "starters/platformer/images").iterdir()]
    assert contents(committed) == contents(made)
