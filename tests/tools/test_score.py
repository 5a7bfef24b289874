"""Tests the notation of the music, which tools/audio/score.py compiles."""

import subprocess
from collections import namedtuple
from pathlib import Path

import pytest

from score import compile_score
from statements import SourceError

AUDIO = Path(__file__).resolve().parents[2] / "tools/audio"

# At this tempo a step lasts one second, so the times in Csound's score are also steps.
HEADER = """tempo 15
mix lead 0  kick -20
chord C c2 c4 e4 g4
chord G g2 b3 d4
"""

Event = namedtuple("Event", "start length gain pitch")


@pytest.fixture
def piece(tmp_path):
    """A function that compiles statements, which ";" separates. They start on line 5."""
    def piece(statements, header=HEADER, solo=None):
        path = tmp_path / "piece.score"
        path.write_text(header + statements.replace(";", "\n"))
        return compile_score(path, solo)
    return piece


def events(piece):
    return [Event(*map(float, line.split()[2:])) for line in piece.csound_score.splitlines()[:-2]]


def column(name, piece):
    return [getattr(event, name) for event in events(piece)]


def test_the_output_has_the_notes_then_the_effects_then_the_length(piece):
    assert piece("echo 2; hall 0.8; line a a4:16; section s C; play lead a").csound_score.splitlines() == [
        'i "lead" 0.000000 16.000000 1.00000 69', "i 900 0 26.000000 2.000000 0.8", "; samples 705600"]


@pytest.mark.parametrize("symbol, pitches", [
    ("c4", [60]), ("f#4", [66]), ("bb3", [58]), ("b3", [59]), ("R", [36]), ("F", [43]), ("2", [64]),
    ("*", [60, 64, 67]), ("-", []), ("R''", [60]),
])
def test_a_symbol_gives_its_pitches(piece, symbol, pitches):
    assert column("pitch", piece(f"line a {symbol}:16; section s C; play lead a")) == pitches


def test_a_word_that_starts_with_a_hash_begins_a_comment(piece):
    assert column("pitch", piece("# title; line a f#4:16 # g4; section s C; play lead a")) == [66]


def test_a_length_holds_until_the_next_length(piece):
    assert column("length", piece("line a c4:2 d4; line a e4 f4:10 |; section s C; play lead a")) == [2, 2, 2, 10]


def test_a_tie_lengthens_the_note_before_it(piece):
    assert column("length", piece("line a c4:16 | ~:4 d4:12; section s C C; play lead a")) == [20, 12]


def test_a_line_repeats_and_is_cut_at_the_end_of_its_bars(piece):
    assert column("length", piece("line a c4:6; section s C; play lead a")) == [6, 6, 4]


def test_a_bar_may_have_two_chords(piece):
    assert column("pitch", piece("line a R:8; section s C,G G; play lead a")) == [36, 43, 43, 43]


def test_a_section_starts_after_the_one_before(piece):
    assert column("start", piece("meter 3; line a R:12; section s C C; section t G; play lead a")) == [24]


def test_options_set_the_level_the_octave_and_the_bars(piece):
    assert events(piece("line a c4:16; section s C C C C; play lead a db -20 octave -1 bars 2-3")) == [
        (16, 16, 0.1, 48), (32, 16, 0.1, 48)]


def test_swing_delays_every_second_step(piece):
    assert column("start", piece("swing 0.75; line a c4:1; section s C; play lead a"))[:4] == [0, 1.5, 2, 3.5]


def test_short_notes_between_the_beats_are_softer(piece):
    assert column("gain", piece("line a c4:1; section s C; play lead a"))[:5] == [1, 0.8, 0.9, 0.8, 1]


def test_a_drum_grid_has_three_strengths_and_repeats(piece):
    strokes = events(piece("beat b kick X.x. o... ........; section s C C; drums b"))
    assert [(stroke.start, stroke.gain) for stroke in strokes] == [
        (0, 0.1), (2, 0.07), (4, 0.04), (16, 0.1), (18, 0.07), (20, 0.04)]


def test_solo_silences_the_other_instruments(piece):
    assert column("gain", piece("line a c4:16; section s C; play lead a; play kick a", solo="kick")) == [0, 0.1]


@pytest.mark.parametrize("statements, message", [
    ("temp 90", "unknown statement: temp"),
    ("tempo", "expected: tempo BPM"),
    ("tempo fast", 'tempo must be a number, not "fast"'),
    ("tempo 0", "tempo must be from 1 to 1000, not 0"),
    ("section s C; tempo 90", "tempo must come before the first section"),
    ("line a c4:4; meter 3", "meter must come before"),
    ("meter 3.1", "a bar must be a whole number of sixteenth notes"),
    ("mix lead -3 bass", "the level of bass must be a number"),
    ("mix kazoo -3", "band.orc has no instrument called kazoo"),
    ("chord D d2 h4", "not a note: h4"),
    ("line a h4:4", "not a note: h4"),
    ("line a c4", "the first note needs a length"),
    ("line a c4:0", "the length of c4 must be from"),
    ("line a ~:4", "a tie needs a note before it"),
    ("line a c4:4 d4 |", "the bar line after d4 is not at the end of a bar"),
    ("beat b kick X...", "a grid must be whole bars of 16 characters"),
    ("beat b kick X..............?", "a grid must be whole bars of 16 characters"),
    ("section s C,D", "unknown chord: D"),
    ("section s C; play lead a", "unknown line: a"),
    ("section s C; drums b", "unknown beat: b"),
    ("line a c4:4; play lead a", "play must come after a section"),
    ("line a c4:4; section s C; play flute a", "no mix level for flute"),
    ("line a 3:4; section s G; play lead a", "the chord G has no note 3"),
    ("line a c4:4; section s C; play lead a loud 3", "unknown option: loud"),
    ("line a c4:4; section s C; play lead a db", "the option db needs a value"),
    ("line a c4:4; section s C; play lead a bars 1-2", "bars must be N or FIRST-LAST within 1-1, not 1-2"),
    ("line a c4:4", "the score has no section"),
])
def test_a_mistake_is_reported_with_its_file_and_line(piece, tmp_path, statements, message):
    with pytest.raises(SourceError) as error:
        piece(statements)
    assert str(error.value).startswith(f"{tmp_path}/piece.score:{5 + statements.count(';')}: {message}")


def test_a_section_needs_a_tempo(piece):
    with pytest.raises(SourceError, match=":2: tempo must come before the first section"):
        piece("chord C c2; section s C", header="")


def test_the_command_prints_a_mistake_and_fails(tmp_path):
    (tmp_path / "bad.score").write_text("\nplay\n")
    result = subprocess.run([AUDIO / "score.py", "bad.score"], cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "bad.score:2: expected: play INSTRUMENT LINE [OPTIONS]\n"


@pytest.mark.parametrize("path", sorted(AUDIO.glob("*.score")), ids=lambda path: path.stem)
def test_a_score_of_the_game_is_as_long_as_its_committed_music(path):
    # The last page of an Ogg file has the number of samples, in 8 bytes that start 6 bytes into the page.
    ogg = (AUDIO.parents[1] / f"sounds/music/{path.stem}.ogg").read_bytes()
    position = ogg.rindex(b"OggS") + 6
    assert compile_score(path).samples == int.from_bytes(ogg[position:position + 8], "little")
