"""How a song is written down. Time counts in steps, of which a bar has sixteen."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from instruments import Voice, flute, round_bass
from synth import key_of

STEPS_IN_BAR = 16

_CHORD_SHAPES = {
    "": (0, 4, 7), "m": (0, 3, 7), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
    "sus4": (0, 5, 7), "dim": (0, 3, 6),
}


@dataclass(frozen=True)
class Note:
    step: int
    length: int
    key: int


@dataclass(frozen=True)
class Beat:
    """A character for each step: `x` is a hit, `o` a soft one and `.` a rest."""

    kick: str = ""
    snare: str = ""
    hat: str = ""


@dataclass(frozen=True)
class Section:
    """`bass` and `arpeggio` have a character for each step, and repeat under each chord. A digit
    is a note of the chord, counted up from 0; `-` holds it and `.` is a rest."""

    chords: str  # One for each bar.
    bass: str
    arpeggio: str
    beat: Beat
    melody: str = ""  # NOTE:STEPS, with `-` for a rest and `|` between bars.
    lead: Voice = flute
    fill: str = ""  # The snare of the last bar.
    crash: bool = False


@dataclass(frozen=True)
class Song:
    name: str
    tempo: int  # Beats a minute.
    sections: tuple[Section, ...]
    bass: Voice = round_bass
    drums: float = 0  # Decibels, against the usual balance.


def chord_keys(chord: str, lowest: str) -> list[int]:
    """From the root up, with the root in the octave that starts at `lowest`."""
    match = re.fullmatch(r"([A-G][#b]?)(.*)", chord)
    if not match or match[2] not in _CHORD_SHAPES:
        raise ValueError(f"{chord} is not a chord")
    root = _in_octave(key_of(match[1] + "4"), lowest)
    return [root + interval for interval in _CHORD_SHAPES[match[2]]]


def close_voicing(chord: str, lowest: str) -> list[int]:
    """All within one octave, so that each voice moves little from one chord to the next."""
    return sorted(_in_octave(key, lowest) for key in chord_keys(chord, lowest))


def pattern_notes(pattern: str, keys: list[int]) -> Iterator[Note]:
    for match in re.finditer(r"(\d)-*", _whole_bar(pattern)):
        octave, index = divmod(int(match[1]), len(keys))
        yield Note(match.start(), len(match[0]), keys[index] + 12 * octave)


def hits(pattern: str) -> Iterator[tuple[int, float]]:
    """The step and the gain of each."""
    for step, mark in enumerate(_whole_bar(pattern)):
        if mark != ".":
            yield step, 1 if mark == "x" else 0.45


def melody_notes(melody: str) -> Iterator[Note]:
    step = 0
    for bar in melody.split("|"):
        for word in bar.split():
            name, length = word.split(":")
            if name != "-":
                yield Note(step, int(length), key_of(name))
            step += int(length)
        if step % STEPS_IN_BAR:
            raise ValueError(f"{bar} does not fill its bar")


def _in_octave(key: int, lowest: str) -> int:
    return key_of(lowest) + (key - key_of(lowest)) % 12


def _whole_bar(pattern: str) -> str:
    if pattern and STEPS_IN_BAR % len(pattern):
        raise ValueError(f"{pattern} does not divide a bar")
    return (pattern * STEPS_IN_BAR)[:STEPS_IN_BAR]
