#!/usr/bin/env python3
"""Compiles effects.txt to one Csound score for each effect, and prints each effect's path, seconds and squeeze.

The top of effects.txt describes its format.
"""

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path

from statements import SourceError, Statement, instruments_in, read_statements

INSTRUMENTS = instruments_in("layers.orc") | instruments_in("band.orc")
ECHO_SECONDS = 0.15
HALL_FEEDBACK = 0.72

# The columns that follow a layer's name. They are the parameters of the instruments in layers.orc.
SWEEP = "START LENGTH AMPLITUDE FROM_HZ TO_HZ GLIDE ATTACK DECAY"
LAYER_COLUMNS = {
    "tone": f"{SWEEP} RATIO INDEX",
    "buzz": f"{SWEEP} CUTOFF WOBBLE_HZ DEPTH",
    "air": f"{SWEEP} WIDTH",
    "blast": SWEEP,
    "debris": "START LENGTH AMPLITUDE LOW_HZ HIGH_HZ COUNT",
}
NOTE_COLUMNS = "START LENGTH AMPLITUDE MIDI_NOTE"  # for the instruments in band.orc


@dataclass
class Effect:
    path: Path
    seconds: float
    squeeze: float
    events: list[str]  # the lines of its Csound score


def start_effect(statement: Statement) -> Effect:
    path, *numbers = statement.expect("PATH SECONDS REVERB SQUEEZE")
    if Path(path).suffix not in (".ogg", ".wav"):
        raise statement.error(f"the path must end in .ogg or .wav: {path}")
    seconds = statement.number(numbers[0], "SECONDS", 0.001, 600)
    reverb = statement.number(numbers[1], "REVERB", 0, 1)
    squeeze = statement.number(numbers[2], "SQUEEZE", 0, 100)
    # Instrument 900, in studio.orc, is the echo and the reverb.
    events = [f"i 900 0 {seconds + 0.01:g} {ECHO_SECONDS} {HALL_FEEDBACK}", f'i "room" 0 0 {reverb:g}']
    return Effect(Path(path), seconds, squeeze, events)


def layer_event(statement: Statement) -> str:
    if statement.keyword not in INSTRUMENTS:
        raise statement.error(f"layers.orc and band.orc have no instrument called {statement.keyword}")
    columns = LAYER_COLUMNS.get(statement.keyword, NOTE_COLUMNS)
    for column, word in zip(columns.split(), statement.expect(columns)):
        statement.number(word, column)
    return " ".join([f'i "{statement.keyword}"', *statement.arguments])


def compile_effects(path: Path) -> dict[str, Effect]:
    """Returns the effects by name. An effect's name is its file's name without the extension."""
    effects: dict[str, Effect] = {}
    effect = None
    for statement in read_statements(path):
        if statement.keyword == "effect":
            effect = start_effect(statement)
            if effect.path.stem in effects:
                raise statement.error(f"there is already an effect called {effect.path.stem}")
            effects[effect.path.stem] = effect
        elif effect:
            effect.events.append(layer_event(statement))
        else:
            raise statement.error("a layer must come after an effect statement")
    return effects


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("effects", type=Path, help="the file of effects")
    parser.add_argument("output", type=Path, help="the folder in which to write NAME.sco for each effect")
    arguments = parser.parse_args()
    try:
        for name, effect in compile_effects(arguments.effects).items():
            (arguments.output / f"{name}.sco").write_text("\n".join(effect.events) + "\n")
            print(f"{effect.path} {effect.seconds:g} {effect.squeeze:g}")
    except (SourceError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
