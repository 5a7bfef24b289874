"""Tests the shorthand of the art sources, which tools/art/expand.py expands."""

import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from art.expand import SourceError, expand, parse

ART = Path(__file__).resolve().parents[2] / "tools/art"
SCATTER = '<scatter href="#star" count="{count}" box="10 20 100 50" size=".5 2" spin="360" seed="{seed}"/>'


@pytest.fixture
def draw(tmp_path):
    """A function that expands a source whose second line is `body`, and returns what is inside the <svg> element."""
    def draw(body, frame=0):
        path = tmp_path / "source.svg"
        path.write_text(f"<svg>\n{body}</svg>")
        return expand(parse(path), frame, shared=tmp_path).removeprefix("<svg>\n").removesuffix("</svg>")
    return draw


@pytest.mark.parametrize("frame, value", [(0, "1"), (1, "2"), (2, ""), (3, "1")])
def test_each_frame_takes_the_next_value_and_the_values_repeat(draw, frame, value):
    assert draw('<g x="a{{1|2|}}b">{{1|2|}}.</g>', frame) == f'<g x="a{value}b">{value}.</g>'


def test_mirror_adds_a_reflection(draw):
    assert draw("<mirror><path/></mirror>") == '<g id="copy1"><path /></g><use href="#copy1" transform="scale(-1 1)" />'


def test_radial_spaces_its_copies_evenly(draw):
    assert draw('<radial count="3"><path/></radial>') == (
        '<g id="copy1"><path /></g>'
        '<use href="#copy1" transform="rotate(120)" /><use href="#copy1" transform="rotate(240)" />')


def test_nested_groups_each_copy_their_own_content(draw):
    assert draw('<radial count="2"><mirror><path/></mirror></radial>') == (
        '<g id="copy1"><g id="copy2"><path /></g><use href="#copy2" transform="scale(-1 1)" /></g>'
        '<use href="#copy1" transform="rotate(180)" />')


def test_scatter_keeps_the_places_that_the_committed_images_have(draw):
    assert draw(SCATTER.format(count=2, seed=1)) == (
        '<use href="#star" transform="translate(74.77 51.93) rotate(354) scale(0.500)" />'
        '<use href="#star" transform="translate(103.78 47.32) rotate(125) scale(1.705)" />')


def test_the_attributes_of_shorthand_may_change_with_the_frame(draw):
    assert draw(SCATTER.format(count="{{1|4}}", seed="{{1|2}}"), frame=1) == draw(SCATTER.format(count=4, seed=2))


def test_include_inserts_every_element_of_a_file_and_expands_it(draw, tmp_path):
    (tmp_path / "outer.svg").write_text('<defs/><include href="inner.svg"/>')
    (tmp_path / "inner.svg").write_text('<circle r="{{1|2}}"/>')
    assert draw('<include href="outer.svg"/>', frame=1) == '<defs /><circle r="2" />'


def test_shorthand_may_be_written_in_any_way_that_xml_allows(draw):
    assert draw("<radial\n  count = '2'\n><path/></radial >") == draw('<radial count="2"><path/></radial>')


def test_shorthand_in_a_comment_is_ignored(draw):
    assert draw('<!-- <include href="absent.svg"/> {{ --><path/>') == "<path />"


@pytest.mark.parametrize("body, message", [
    ("<mirror></g>", "invalid XML: mismatched tag"),
    ('<g x="{{1|2"/>', "{{ needs values and a closing }}"),
    ("<radial/>", "<radial> needs the attribute count"),
    ('<radial count="0"/>', 'count must be a whole number of at least 1, not "0"'),
    ('<mirror axis="y"/>', "<mirror> has no attribute axis"),
    ('<scatter href="#a" box="0 0 9"/>', 'box must be 4 numbers, not "0 0 9"'),
    (SCATTER.format(count=1, seed=0), "seed must be a whole number of at least 1"),
    ('<include href="absent.svg"/>', "cannot read"),
    ('<include href="a.svg"><g/></include>', "<include> must be empty"),
    ('<include href="source.svg"/>', "source.svg includes itself"),
])
def test_a_mistake_is_reported_with_its_file_and_line(draw, tmp_path, body, message):
    with pytest.raises(SourceError) as error:
        draw(body)
    assert str(error.value).startswith(f"{tmp_path}/source.svg:2: {message}")


def test_a_mistake_in_an_included_file_names_that_file(draw, tmp_path):
    (tmp_path / "part.svg").write_text("<g/>\n<g/>\n<radial/>")
    with pytest.raises(SourceError, match="/part.svg:3: "):
        draw('<include href="part.svg"/>')


def test_the_command_prints_a_mistake_and_fails(tmp_path):
    (tmp_path / "bad.svg").write_text("<g/>")
    result = subprocess.run([ART / "expand.py", "bad.svg"], cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "bad.svg:1: the root element must be <svg>, not <g>\n"


def test_every_source_of_the_game_expands_to_svg():
    sources = list(ART.glob("**/images/**/*.svg"))
    assert sources
    for path in sources:
        assert ElementTree.fromstring(expand(parse(path), 0)).tag == "{http://www.w3.org/2000/svg}svg", path
