"""Tests the format of the sound effects, which tools/audio/effects.py compiles."""

import subprocess
from pathlib import Path

import pytest

from effects import compile_effects
from statements import SourceError

ROOT = Path(__file__).resolve().parents[2]


def test_each_effect_gets_a_score_and_a_line_in_the_list(tmp_path):
    (tmp_path / "effects.txt").write_text("""# Two effects.
        effect sounds/zap.ogg 0.12 0.05 3
          debris 0 0.1 1  900 4000 7  # a comment
          bell   0 0.1 .5 74
        effect base/sounds/beep.wav 1 0 0
        """)
    listed = subprocess.check_output([ROOT / "tools/audio/effects.py", "effects.txt", "."], cwd=tmp_path, text=True)
    assert listed.splitlines() == ["sounds/zap.ogg 0.12 3", "base/sounds/beep.wav 1 0"]
    assert (tmp_path / "zap.sco").read_text().splitlines() == [
        "i 900 0 0.13 0.15 0.72", 'i "room" 0 0 0.05', 'i "debris" 0 0.1 1 900 4000 7', 'i "bell" 0 0.1 .5 74']
    assert (tmp_path / "beep.sco").read_text().splitlines() == ["i 900 0 1.01 0.15 0.72", 'i "room" 0 0 0']


@pytest.mark.parametrize("lines, message", [
    (["bell 0 1 1 60"], "a layer must come after an effect statement"),
    (["effect a.ogg 1 0"], "expected: effect PATH SECONDS REVERB SQUEEZE"),
    (["effect a.mp3 1 0 0"], "the path must end in .ogg or .wav"),
    (["effect a.ogg long 0 0"], 'SECONDS must be a number, not "long"'),
    (["effect a.ogg 1 0 0", "effect base/a.wav 1 0 0"], "there is already an effect called a"),
    (["effect a.ogg 1 0 0", "kazoo 0 1 1 60"], "layers.orc and band.orc have no instrument called kazoo"),
    (["effect a.ogg 1 0 0", "debris 0 1 1 900"], "expected: debris START LENGTH AMPLITUDE LOW_HZ HIGH_HZ COUNT"),
    (["effect a.ogg 1 0 0", "bell 0 1 1 c4"], 'MIDI_NOTE must be a number, not "c4"'),
])
def test_a_mistake_is_reported_with_its_file_and_line(tmp_path, lines, message):
    path = tmp_path / "effects.txt"
    path.write_text("\n".join(lines))
    with pytest.raises(SourceError) as error:
        compile_effects(path)
    assert str(error.value).startswith(f"{path}:{len(lines)}: {message}")


def test_the_effects_of_the_game_are_the_committed_sounds():
    committed = {path for folder in ("sounds", "base/sounds") for path in (ROOT / folder).glob("*.*")}
    assert {ROOT / effect.path for effect in compile_effects(ROOT / "tools/audio/effects.txt").values()} == committed
