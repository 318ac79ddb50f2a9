"""The built-in effects. What is good rises and rings, and what is bad falls and buzzes."""

import math
from collections.abc import Callable, Iterator

from synth import Wave, fm, gain_of, glide, hertz_of, key_of, noise, pulse, saw, sine, wobble

# The loudest tenth of a second, in decibels below full scale. The more often, the quieter.
FAINT, QUIET, MODEST, CLEAR, LOUD = -33, -22, -18, -15, -13


def effects() -> Iterator[tuple[str, Wave]]:
    for name, level, wave in (*_movement(), *_fighting(), *_rewards(), *_machines()):
        yield name, _finished(wave, level)


def _movement() -> Iterator[tuple[str, int, Wave]]:
    yield "step", FAINT, _knock(210, 0.06) * 0.6 + _hiss(0.05, 1500, 700)
    yield "jump", MODEST, pulse(glide(250, 680, 0.13), 0.24).lowpass(1900).struck(0.006)
    yield "land", QUIET, _knock(160, 0.14) + _hiss(0.11, 1100, 300) * 1.2
    yield "dash", MODEST, (_whoosh(0.24, 3400, 700)
                           + saw(glide(420, 140, 0.2), 0.24).lowpass(900).struck(0.01) * 0.3)
    yield "grab", MODEST, _clank(330, 0.09) * 0.7 + _clank(495, 0.14).at(0.05)
    yield "throw", MODEST, (_whoosh(0.2, 500, 2400)
                            + sine(glide(220, 520, 0.15), 0.2).struck(0.01) * 0.3)
    yield "put-down", MODEST, _knock(150, 0.16) + _clank(247, 0.14) * 0.5
    yield "bounce", CLEAR, fm(wobble(glide(150, 520, 0.16), 0.09, 22), 0.5, 1,
                              glide(2.4, 0.5, 0.4)).struck(0.004)


def _fighting() -> Iterator[tuple[str, int, Wave]]:
    yield "shoot", QUIET, (pulse(glide(1500, 330, 0.12), 0.16, 0.3)
                           .lowpass(glide(5200, 1200, 0.12)).struck())
    yield "enemy-shoot", QUIET, fm(glide(620, 190, 0.16), 0.22, 1.5, glide(2.2, 0.4, 0.2)).struck()
    yield "impact", QUIET, _hiss(0.09, 3000, 900) * 1.5 + _knock(380, 0.08) * 0.6
    yield "hurt", CLEAR, (saw(wobble(glide(480, 150, 0.25), 0.12, 38), 0.36).lowpass(2200).struck()
                          + _hiss(0.1, 2000, 600))
    yield "stomp", CLEAR, (_knock(220, 0.16) + _hiss(0.07, 1600, 500)
                           + _blip(glide(330, 740, 0.08), 0.16).at(0.045) * 0.5)
    shards = (_clank(hertz, 0.1).at(0.03 + 0.042 * n) * (0.3 * 0.78**n)
              for n, hertz in enumerate((710, 1130, 540, 930, 1370, 800)))
    yield "break", CLEAR, sum(shards, _hiss(0.34, 2400, 500) * 1.8 + _knock(170, 0.14) * 0.7)
    yield "destroy", CLEAR, _blast(0.65, 150, 1)
    yield "big-explosion", LOUD + 2, (_blast(0.7, 160, 2) * 0.8 + _blast(0.8, 130, 3).at(0.17) * 0.7
                                      + _blast(2.0, 100, 4).at(0.36))
    yield "lose-life", LOUD, (_blast(0.6, 140, 5) * 0.8
                              + pulse(wobble(glide(660, 90, 0.8), 0.06, 13), 0.8).lowpass(1500)
                              .held(0.01, 0.6) * 0.25)
    yield "lose", CLEAR, (_tune(_brass, "E4 C4 B3", 0.26, 0.3)
                          + _tune(_brass, "A2 E3 A3", 0, 1.2).at(0.78) * 0.55)
    siren = (saw(glide(392, 587, 0.12), 0.24) + pulse(glide(196, 293.5, 0.12), 0.24) * 0.6)
    alarm = siren.lowpass(1800, 1.4).held(0.015, 0.06)
    yield "warn", CLEAR, alarm + alarm.at(0.3)
    rise = glide(160, 1150, 0.85)
    yield "charge", MODEST + 2, (fm(rise, 0.85, 2, glide(0.4, 1.3, 0.85)) * glide(0.25, 1, 0.8)
                                 * (lambda time: 1 + 0.35 * math.sin(110 * time * time))
                                 ).held(0.05, 0.07)
    hum = saw(110, 0.9) + saw(111.7, 0.9) + fm(wobble(660, 0.03, 31), 0.9, 0.5, 2) * 0.5
    yield "beam", LOUD - 1, (hum.lowpass(glide(4200, 900, 0.9), 1.6).held(0.008, 0.55) * 0.5
                             + saw(glide(2000, 200, 0.14), 0.2).lowpass(4000).struck())


def _rewards() -> Iterator[tuple[str, int, Wave]]:
    yield "collect", MODEST, _chime(988, 0.12) * 0.8 + _chime(1319, 0.4).at(0.06)
    yield "power-up", CLEAR, _tune(_blip, "C5 E5 G5 C6 E6 G6", 0.055, 0.24).echoed(0.11, 0.3, 2)
    yield "checkpoint", CLEAR, _tune(_chime, "G4 D5 G5 B5", 0.09, 0.8)
    yield "respawn", MODEST, (_tune(_chime, "A4 E5 A5", 0.08, 0.45).at(0.12)
                              + _whoosh(0.36, 500, 4000) * 0.9)
    yield "unlock", CLEAR, (_clank(620, 0.06) + _clank(410, 0.09).at(0.07)
                            + _tune(_chime, "E5 B5", 0.08, 0.5).at(0.16) * 0.7)
    yield "win", LOUD - 1, (_tune(_brass, "G4 C5 E5", 0.12, 0.15) + _brass(784, 0.24).at(0.36)
                            + _brass(659.3, 0.13).at(0.6)
                            + _tune(_brass, "C4 E4 G4 G5 C6", 0, 1.1).at(0.72) * 0.5
                            + _tune(_chime, "C6 E6 G6 C7", 0.07, 0.7).at(0.72) * 0.25)
    yield "menu-move", QUIET - 2, _chime(784, 0.09)
    yield "menu-select", MODEST, _chime(784, 0.1) * 0.8 + _chime(1175, 0.28).at(0.055)


def _machines() -> Iterator[tuple[str, int, Wave]]:
    click = _hiss(0.02, 2600, 1800)
    yield "turn-on", MODEST - 1, click + _tune(_blip, "A4 E5", 0.06, 0.14) * 0.6
    yield "turn-off", MODEST - 3, click + _tune(_blip, "E5 A4", 0.06, 0.14) * 0.6
    motor = saw(wobble(glide(75, 125, 0.4), 0.03, 26), 0.48).lowpass(650, 2).held(0.05, 0.14)
    yield "door", MODEST, (_knock(140, 0.12) + motor * 0.4
                           + noise(0.45).bandpass(glide(3000, 1200, 0.4)).struck(0.02) * 0.7)
    yield "teleport", CLEAR - 2, (fm(wobble(glide(260, 1700, 0.3), 0.16, 27), 0.34, 2, 0.7)
                                  .held(0.03, 0.2).echoed(0.09, 0.4))
    yield "spawn", QUIET, fm(glide(190, 620, 0.12), 0.2, 2, glide(1.8, 0.2, 0.2)).held(0.03, 0.14)


def _knock(hertz: float, seconds: float) -> Wave:
    return sine(glide(hertz, hertz * 0.4, seconds * 0.7), seconds).struck(0.001).driven(2)


def _clank(hertz: float, seconds: float) -> Wave:
    return fm(hertz, seconds, 1.41, glide(2.6, 0.4, seconds)).struck(0.001)


def _hiss(seconds: float, start: float, end: float) -> Wave:
    return noise(seconds).bandpass(glide(start, end, seconds)).lowpass(6000).struck(0.001)


def _whoosh(seconds: float, start: float, end: float) -> Wave:
    air = noise(seconds).bandpass(glide(start, end, seconds), 2).lowpass(5000)
    return air.held(seconds * 0.25, seconds * 0.75)


def _blast(seconds: float, hertz: float, seed: int) -> Wave:
    roar = noise(seconds, seed).lowpass(glide(3600, 220, seconds * 0.8)) * glide(2, 9, seconds)
    thump = sine(glide(hertz, 42, 0.25), seconds).struck() * 0.6
    return (roar.struck() + thump).driven(1.6).lowpass(6000)


def _blip(hertz: float | Callable[[float], float], seconds: float) -> Wave:
    return pulse(hertz, seconds).lowpass(2600).struck(0.003)


def _chime(hertz: float, seconds: float) -> Wave:
    return fm(hertz, seconds, 2, glide(1.1, 0.1, seconds)).struck()


def _brass(hertz: float, seconds: float) -> Wave:
    pair = saw(hertz, seconds) + saw(wobble(hertz * 1.004, 0.003, 5.5), seconds) * 0.5
    return pair.lowpass(glide(hertz * 6, hertz * 2.5, seconds)).held(0.012, seconds * 0.6) * 0.6


def _tune(voice: Callable[[float, float], Wave], notes: str, gap: float, seconds: float) -> Wave:
    return sum((voice(hertz_of(key_of(note)), seconds).at(gap * index)
                for index, note in enumerate(notes.split())), Wave([]))


def _finished(wave: Wave, level: float) -> Wave:
    """Centred on zero, silent at both ends, and at `level` unless that would bring it near 1."""
    wave = wave.highpass(35).held(0.0005, 0.01)
    # Low notes sound quieter than they measure.
    loudness = math.sqrt(max(wave.highpass(110).powers(0.1)))
    return wave * min(gain_of(level) / loudness, gain_of(-2) / wave.peak())
