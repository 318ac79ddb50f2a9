"""Plays a song into a loop. What rings past the end comes in at the start, so there is no seam."""

import math
from functools import cache
from operator import add

import instruments
from instruments import Voice
from notation import (STEPS_IN_BAR, Note, Section, Song, chord_keys, close_voicing, hits,
                      melody_notes, pattern_notes)
from synth import Wave, frames, gain_of, hertz_of

# The loudness of each part while it plays, in decibels against the melody.
_BALANCE = {"bass": -1, "pad": -6, "arpeggio": -8.5, "lead": 0,
            "kick": -2.5, "snare": -8, "hat": -21, "crash": -20}
_DRUMS = ("kick", "snare", "hat", "crash")
_LEVEL = -23  # Of the whole, against full scale. It leaves room for the effects.
_ROOM_SECONDS = ((0.0437, 0.0593, 0.0719, 0.0887), (0.0479, 0.0557, 0.0761, 0.0839))
_REVERB_SECONDS = 1.7  # To fall by 60 dB.


class _Tape:
    """A looped track for each part."""

    def __init__(self, song: Song) -> None:
        self.step_seconds = 15 / song.tempo
        bars = sum(len(section.chords.split()) for section in song.sections)
        self._length = frames(bars * STEPS_IN_BAR * self.step_seconds)
        self.tracks = {part: [0.0] * self._length for part in _BALANCE}

    def record(self, part: str, step: int, wave: Wave) -> None:
        track = self.tracks[part]
        start = frames(step * self.step_seconds)
        room = self._length - start
        for place, piece in ((start, wave.samples[:room]), (0, wave.samples[room:])):
            end = place + len(piece)
            track[place:end] = map(add, track[place:end], piece)

    def play(self, part: str, voice: Voice, step: int, note: Note) -> None:
        self.record(part, step + note.step, _note(voice, note.key, note.length * self.step_seconds))


def mix(song: Song) -> tuple[Wave, Wave]:
    """Left and right."""
    tape = _Tape(song)
    step = 0
    for section in song.sections:
        _record_section(tape, song, section, step)
        step += len(section.chords.split()) * STEPS_IN_BAR
    parts = {part: _at_level(Wave(track), _BALANCE[part] + (song.drums if part in _DRUMS else 0))
             for part, track in tape.tracks.items()}

    centre = parts["bass"] + parts["kick"] + parts["snare"] + parts["lead"] + parts["crash"]
    ringing = parts["lead"] * 0.22 + parts["arpeggio"] * 0.45
    send = parts["lead"] + parts["pad"] + parts["arpeggio"] + parts["snare"] * 0.6
    echo = 3 * tape.step_seconds
    left = (centre + parts["pad"] + parts["arpeggio"] * 1.2 + parts["hat"] * 0.7
            + _turned(ringing, 2 * echo) * 0.7 + _reverb(send, _ROOM_SECONDS[0]))
    right = (centre + _turned(parts["pad"], 0.017) + parts["arpeggio"] * 0.7 + parts["hat"] * 1.2
             + _turned(ringing, echo) + _reverb(send, _ROOM_SECONDS[1]))
    gain = min(gain_of(_LEVEL) / _loudness(left), gain_of(-2) / max(left.peak(), right.peak()))
    return left * gain, right * gain


def _record_section(tape: _Tape, song: Song, section: Section, start: int) -> None:
    chords = section.chords.split()
    for note in melody_notes(section.melody):
        tape.play("lead", section.lead, start, note)
    if section.crash:
        tape.record("crash", start, instruments.crash())
    kick, snare, hat = instruments.kick(), instruments.snare(), instruments.hat()
    for bar, chord in enumerate(chords):
        step = start + bar * STEPS_IN_BAR
        for note in pattern_notes(section.bass, chord_keys(chord, "A1")[:3]):
            tape.play("bass", song.bass, step, note)
        for note in pattern_notes(section.arpeggio, close_voicing(chord, "A3")):
            tape.play("arpeggio", instruments.pluck, step, note)
        for key in close_voicing(chord, "G3"):
            tape.play("pad", instruments.pad, step, Note(0, STEPS_IN_BAR, key))
        beat = section.beat
        snares = section.fill if section.fill and bar == len(chords) - 1 else beat.snare
        for part, drum, pattern in (("kick", kick, beat.kick), ("snare", snare, snares),
                                    ("hat", hat, beat.hat)):
            for offset, gain in hits(pattern):
                tape.record(part, step + offset, drum * gain)


@cache
def _note(voice: Voice, key: int, seconds: float) -> Wave:
    return voice(hertz_of(key), seconds)


def _loudness(wave: Wave) -> float:
    """The root mean square, less the stretches in which it rests."""
    powers = wave.powers(0.4)
    floor = max(powers) / 10
    playing = [power for power in powers if power > floor]
    return math.sqrt(math.fsum(playing) / len(playing))


def _at_level(wave: Wave, decibels: float) -> Wave:
    return wave * (gain_of(decibels) / _loudness(wave))


def _turned(loop: Wave, seconds: float) -> Wave:
    """Delayed, with its end brought round to its start."""
    count = frames(seconds)
    return Wave(loop.samples[-count:] + loop.samples[:-count])


def _reverb(loop: Wave, delays: tuple[float, ...]) -> Wave:
    """Echoes between walls, then smeared. It runs in on the loop's end, and that part is cut."""
    run_in = frames(2 * _REVERB_SECONDS)
    dry = Wave(loop.samples[-run_in:] + loop.samples).bandpass(1200, 0.4)
    wet = sum((_fed_back(dry, delay, gain_of(-60 * delay / _REVERB_SECONDS)) for delay in delays),
              Wave([]))
    for delay in (0.0127, 0.0051, 0.0017):
        inner = _fed_back(wet, delay, 0.65)
        wet = inner * -0.65 + inner.at(delay)
    return Wave(wet.at(0.02).samples[run_in:run_in + len(loop.samples)]) * 0.08


def _fed_back(wave: Wave, seconds: float, gain: float) -> Wave:
    count = frames(seconds)
    samples = wave.samples[:count]
    for start in range(count, len(wave.samples), count):
        samples += [x + gain * earlier
                    for x, earlier in zip(wave.samples[start:start + count], samples[-count:])]
    return Wave(samples)
