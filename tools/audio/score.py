#!/usr/bin/env python3
"""Compiles a .score file, and prints a Csound score for band.orc. docs/runtime/sound.md describes the notation.

The last line of the output is a comment that gives the length of the loop in samples.
"""

import argparse
import itertools
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from statements import SourceError, Statement, instruments_in, read_statements

BAND = instruments_in("band.orc")
SAMPLE_RATE = 44100
TAIL_SECONDS = 10  # how long the echo and the reverb may ring after the last bar
SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
STROKE_GAINS = {"X": 1.0, "x": 0.7, "o": 0.4}
CHORD_SYMBOLS = set("RF*123456789")
REST, TIE, BAR_LINE = "-", "~", "|"


# In this file, a time or a length is in steps. A step is a sixteenth note. A pitch is a MIDI note number.

@dataclass
class Chord:
    name: str
    bass: int
    voicing: list[int]


@dataclass
class Note:
    symbol: str  # a note's name, one of CHORD_SYMBOLS, or REST
    octaves_up: int
    length: float


@dataclass
class DrumRow:
    drum: str
    grid: str  # one character for each step


@dataclass
class Part:
    """The options of a `play` or `drums` statement. Its times are counted from the start of the section."""

    start: int
    end: int
    decibels: float
    octaves_up: float


def parse_pitch(statement: Statement, name: str) -> int:
    match = re.fullmatch(r"([a-g])([#b]?)([0-8])", name)
    if not match:
        raise statement.error(f"not a note: {name}")
    return 12 * (int(match[3]) + 1) + SEMITONES[match[1]] + ACCIDENTALS[match[2]]


def pitches_of(statement: Statement, symbol: str, chord: Chord) -> list[int]:
    """Returns the pitches that a symbol of a line stands for while this chord holds."""
    if symbol == REST:
        return []
    if symbol == "*":
        return chord.voicing
    if symbol == "R":
        return [chord.bass]
    if symbol == "F":
        return [chord.bass + 7]
    if symbol in CHORD_SYMBOLS:
        if int(symbol) > len(chord.voicing):
            raise statement.error(f"the chord {chord.name} has no note {symbol}")
        return [chord.voicing[int(symbol) - 1]]
    return [parse_pitch(statement, symbol)]


def accent(time: float, length: float) -> float:
    """Returns the gain of a note. Short notes between the beats are softer."""
    if time % 4 == 0 or length > 2:
        return 1.0
    return 0.9 if time % 2 == 0 else 0.8


class Compiler:
    """Takes a score's statements in order, and collects Csound's events."""

    def __init__(self, solo: str | None) -> None:
        self.solo = solo
        self.seconds_per_step = 0.0
        self.bar = 16  # the steps in a bar
        self.swing = 0.5
        self.echo_steps = 3.0
        self.hall_feedback = 0.0
        self.levels: dict[str, float] = {}
        self.chords: dict[str, Chord] = {}
        self.lines: dict[str, list[Note]] = {}
        self.beats: dict[str, list[DrumRow]] = {}
        self.note_length = 0.0  # the last length that was written
        self.section_start = 0
        self.harmony: list[Chord] = []  # the chord of each half bar in the current section
        self.events: list[str] = []

    @property
    def section_bars(self) -> int:
        return len(self.harmony) // 2

    def read(self, statement: Statement) -> None:
        match statement.keyword:
            case "tempo":
                self.set_tempo(statement)
            case "meter":
                self.set_meter(statement)
            case "swing":
                self.swing = statement.number(statement.expect("SHARE")[0], "swing", 0, 1)
            case "echo":
                self.echo_steps = statement.number(statement.expect("STEPS")[0], "echo", 0.01, 1000)
            case "hall":
                self.hall_feedback = statement.number(statement.expect("FEEDBACK")[0], "hall", 0, 1)
            case "mix":
                self.set_levels(statement)
            case "chord":
                name, *notes = statement.expect("NAME BASS [NOTES]")
                bass, *voicing = [parse_pitch(statement, note) for note in notes]
                self.chords[name] = Chord(name, bass, voicing)
            case "line":
                self.extend_line(statement)
            case "beat":
                self.extend_beat(statement)
            case "section":
                self.start_section(statement)
            case "play":
                self.play_line(statement)
            case "drums":
                self.play_beat(statement)
            case _:
                raise statement.error(f"unknown statement: {statement.keyword}")

    def set_tempo(self, statement: Statement) -> None:
        if self.harmony:
            raise statement.error("tempo must come before the first section")
        self.seconds_per_step = 15 / statement.number(statement.expect("BPM")[0], "tempo", 1, 1000)

    def set_meter(self, statement: Statement) -> None:
        if self.lines or self.beats or self.harmony:
            raise statement.error("meter must come before the first line, beat and section")
        steps = 4 * statement.number(statement.expect("BEATS")[0], "meter", 1, 64)
        if not steps.is_integer():
            raise statement.error("a bar must be a whole number of sixteenth notes")
        self.bar = int(steps)

    def set_levels(self, statement: Statement) -> None:
        words = statement.expect("INSTRUMENT DB...")
        for instrument, level in itertools.zip_longest(words[::2], words[1::2], fillvalue=""):
            if instrument not in BAND:
                raise statement.error(f"band.orc has no instrument called {instrument}")
            self.levels[instrument] = statement.number(level, f"the level of {instrument}")

    def extend_line(self, statement: Statement) -> None:
        name, *tokens = statement.expect("NAME NOTE...")
        notes = self.lines.setdefault(name, [])
        for previous, token in zip(statement.arguments, tokens):
            if token == BAR_LINE:
                if not notes or sum(note.length for note in notes) % self.bar:
                    raise statement.error(f"the bar line after {previous} is not at the end of a bar")
                continue
            written, colon, length = token.partition(":")
            if colon:
                self.note_length = statement.number(length, f"the length of {written}", 0.01, 10000)
            if not self.note_length:
                raise statement.error(f"the first note needs a length, as in {token}:4")
            if written == TIE:
                if not notes:
                    raise statement.error("a tie needs a note before it")
                notes[-1].length += self.note_length
                continue
            symbol = written.replace("'", "")
            if symbol != REST and symbol not in CHORD_SYMBOLS:
                parse_pitch(statement, symbol)  # reports a wrong name here, and not where the line is played
            notes.append(Note(symbol, written.count("'"), self.note_length))

    def extend_beat(self, statement: Statement) -> None:
        name, drum, *pieces = statement.expect("NAME DRUM GRID...")
        grid = "".join(pieces)
        if not set(grid) <= {*STROKE_GAINS, "."} or len(grid) % self.bar:
            raise statement.error(f"a grid must be whole bars of {self.bar} characters, each X, x, o or .")
        self.beats.setdefault(name, []).append(DrumRow(drum, grid))

    def start_section(self, statement: Statement) -> None:
        _, *bars = statement.expect("NAME CHORD...")
        if not self.seconds_per_step:
            raise statement.error("tempo must come before the first section")
        self.section_start += self.section_bars * self.bar
        self.harmony = []
        for bar in bars:
            first, comma, second = bar.partition(",")
            for name in first, second if comma else first:
                if name not in self.chords:
                    raise statement.error(f"unknown chord: {name or bar}")
                self.harmony.append(self.chords[name])

    def read_part(self, statement: Statement, words: list[str]) -> Part:
        if not self.harmony:
            raise statement.error(f"{statement.keyword} must come after a section")
        options = {"db": "0", "octave": "0", "bars": f"1-{self.section_bars}"}
        for name, value in itertools.zip_longest(words[::2], words[1::2]):
            if name not in options:
                raise statement.error(f"unknown option: {name}")
            if value is None:
                raise statement.error(f"the option {name} needs a value")
            options[name] = value

        bars = re.fullmatch(r"(\d+)(?:-(\d+))?", options["bars"])
        first, last = (int(bars[1]), int(bars[2] or bars[1])) if bars else (0, 0)
        if not 1 <= first <= last <= self.section_bars:
            raise statement.error(f"bars must be N or FIRST-LAST within 1-{self.section_bars}, not {options['bars']}")
        return Part(start=(first - 1) * self.bar, end=last * self.bar, decibels=statement.number(options["db"], "db"),
                    octaves_up=statement.number(options["octave"], "octave"))

    def play_line(self, statement: Statement) -> None:
        instrument, name, *options = statement.expect("INSTRUMENT LINE [OPTIONS]")
        if name not in self.lines:
            raise statement.error(f"unknown line: {name}")
        part = self.read_part(statement, options)
        gain = self.gain_of(statement, instrument, part)
        time: float = part.start
        for note in itertools.cycle(self.lines[name]):
            if time >= part.end:
                break
            length = min(note.length, part.end - time)
            chord = self.harmony[int(time / (self.bar / 2))]
            shift = 12 * (part.octaves_up + note.octaves_up)
            for pitch in pitches_of(statement, note.symbol, chord):
                self.add_event(instrument, time, length, accent(time, length) * gain, int(pitch + shift))
            time += note.length

    def play_beat(self, statement: Statement) -> None:
        name, *options = statement.expect("BEAT [OPTIONS]")
        if name not in self.beats:
            raise statement.error(f"unknown beat: {name}")
        part = self.read_part(statement, options)
        for row in self.beats[name]:
            gain = self.gain_of(statement, row.drum, part)
            for time, stroke in zip(range(part.start, part.end), itertools.cycle(row.grid)):
                if stroke in STROKE_GAINS:
                    self.add_event(row.drum, time, 1, STROKE_GAINS[stroke] * gain, pitch=0)

    def gain_of(self, statement: Statement, instrument: str, part: Part) -> float:
        if instrument not in self.levels:
            raise statement.error(f"no mix level for {instrument}")
        if self.solo not in (None, instrument):
            return 0
        return 10 ** ((self.levels[instrument] + part.decibels) / 20)

    def swung(self, time: float) -> float:
        """Delays every second step by the swing."""
        return time + time % 2 * (2 * self.swing - 1)

    def add_event(self, instrument: str, time: float, length: float, gain: float, pitch: int) -> None:
        start = (self.section_start + self.swung(time)) * self.seconds_per_step
        seconds = (self.swung(time + length) - self.swung(time)) * self.seconds_per_step
        self.events.append(f'i "{instrument}" {start:.6f} {seconds:.6f} {gain:.5f} {pitch}')


@dataclass
class Piece:
    csound_score: str
    samples: int  # the length of the loop


def compile_score(path: Path, solo: str | None = None) -> Piece:
    """Compiles a .score file. If `solo` names an instrument, every other instrument is silent."""
    compiler = Compiler(solo)
    last_line = 1
    for statement in read_statements(path):
        compiler.read(statement)
        last_line = statement.line
    if not compiler.harmony:
        raise SourceError(f"{path}:{last_line}: the score has no section")

    seconds = (compiler.section_start + compiler.section_bars * compiler.bar) * compiler.seconds_per_step
    samples = int(seconds * SAMPLE_RATE + 0.5)
    echo_seconds = compiler.echo_steps * compiler.seconds_per_step
    # Instrument 900, in studio.orc, is the echo and the reverb.
    studio = f"i 900 0 {seconds + TAIL_SECONDS:.6f} {echo_seconds:.6f} {compiler.hall_feedback:g}"
    return Piece("\n".join([*compiler.events, studio, f"; samples {samples}"]), samples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("score", type=Path, help="a .score file")
    parser.add_argument("--solo", metavar="INSTRUMENT", help="silence every other instrument")
    arguments = parser.parse_args()
    try:
        print(compile_score(arguments.score, arguments.solo).csound_score)
    except (SourceError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
