"""Oscillators, filters and envelopes. Times are in seconds and frequencies in hertz."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate, repeat, zip_longest

RATE = 44_100

# A value that is constant, or a function of the time since its sound began.
Curve = float | Callable[[float], float]


@dataclass(frozen=True)
class Wave:
    """One channel of sound. Adding mixes, and multiplying applies a gain."""

    samples: list[float]

    def __add__(self, other: Wave) -> Wave:
        return Wave([a + b for a, b in zip_longest(self.samples, other.samples, fillvalue=0.0)])

    def __mul__(self, gain: Curve) -> Wave:
        return Wave([x * g for x, g in zip(self.samples, _values(gain, len(self.samples)))])

    def at(self, seconds: float) -> Wave:
        return Wave([0.0] * frames(seconds) + self.samples)

    def held(self, attack: float, release: float) -> Wave:
        """Rises from silence at the start, and falls to it at the end."""
        samples = list(self.samples)
        for index, gain in zip(range(len(samples)), _ramp(attack)):
            samples[index] *= gain
        for index, gain in zip(reversed(range(len(samples))), _ramp(release)):
            samples[index] *= gain
        return Wave(samples)

    def struck(self, attack: float = 0.002) -> Wave:
        """Dies away by 45 dB over its length."""
        return (self * glide(1, gain_of(-45), len(self.samples) / RATE)).held(attack, 0.005)

    def driven(self, amount: float) -> Wave:
        """Adds overtones, which let a small speaker suggest a low note."""
        return Wave([math.tanh(x * amount) / math.tanh(amount) for x in self.samples])

    def echoed(self, seconds: float, gain: float, count: int = 3) -> Wave:
        return sum((self.at(seconds * n) * gain**n for n in range(1, count + 1)), self)

    def lowpass(self, cutoff: Curve, resonance: float = 0.7) -> Wave:
        return Wave([low for low, _, _ in self._filtered(cutoff, resonance)])

    def bandpass(self, centre: Curve, resonance: float = 1) -> Wave:
        return Wave([band for _, band, _ in self._filtered(centre, resonance)])

    def highpass(self, cutoff: Curve) -> Wave:
        return Wave([high for _, _, high in self._filtered(cutoff, 0.7)])

    def peak(self) -> float:
        return max(abs(x) for x in self.samples)

    def powers(self, window: float) -> list[float]:
        """The mean square of each stretch of `window` seconds, half overlapping."""
        size = frames(window)
        return [math.fsum(x * x for x in self.samples[start:start + size]) / size
                for start in range(0, len(self.samples), size // 2)]

    def _filtered(self, cutoff: Curve, resonance: float) -> Iterator[tuple[float, float, float]]:
        """A state-variable filter with trapezoidal integrators, which stays stable in a sweep."""
        damping = 1 / resonance
        first = second = 0.0
        for x, hertz in zip(self.samples, _values(cutoff, len(self.samples))):
            g = math.tan(math.pi * min(hertz / RATE, 0.45))
            high = (x - (damping + g) * first - second) / (1 + g * (damping + g))
            band = g * high + first
            low = g * band + second
            first, second = g * high + band, g * band + low
            yield low, band * damping, high


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def gain_of(decibels: float) -> float:
    return math.pow(10, decibels / 20)


def key_of(note: str) -> int:
    """The MIDI number of a name such as C4, F#5 or Bb2."""
    letter = "C.D.EF.G.A.B".index(note[0])
    return 12 * (int(note[-1]) + 1) + letter + note.count("#") - note.count("b")


def hertz_of(key: int) -> float:
    return 440 * math.pow(2, (key - 69) / 12)


def glide(start: float, end: float, seconds: float) -> Callable[[float], float]:
    """Moves by equal ratios, as the ear measures, and then stays at `end`."""
    return lambda time: start * math.pow(end / start, min(time / seconds, 1))


def wobble(centre: Curve, depth: float, rate: float) -> Callable[[float], float]:
    """`depth` is a share of `centre`."""
    return lambda time: ((centre(time) if callable(centre) else centre)
                         * (1 + depth * math.sin(math.tau * rate * time)))


def sine(hertz: Curve, seconds: float) -> Wave:
    return Wave([math.sin(math.tau * phase) for phase, _ in _phases(hertz, seconds)])


def saw(hertz: Curve, seconds: float, start: float = 0.5) -> Wave:
    """`start` is the share of a cycle that it begins at."""
    return Wave([_saw((phase + start) % 1, step) for phase, step in _phases(hertz, seconds)])


def pulse(hertz: Curve, seconds: float, width: float = 0.5) -> Wave:
    return saw(hertz, seconds, 0) + saw(hertz, seconds, width) * -1


def fm(hertz: Curve, seconds: float, ratio: float, depth: Curve) -> Wave:
    """A sine whose phase is bent by another. A ratio that is not whole sounds like metal."""
    return Wave([math.sin(math.tau * phase + bend * math.sin(math.tau * phase * ratio))
                 for (phase, _), bend
                 in zip(_phases(hertz, seconds), _values(depth, frames(seconds)))])


def noise(seconds: float, seed: int = 0) -> Wave:
    source = random.Random(seed)
    return Wave([2 * source.random() - 1 for _ in range(frames(seconds))])


def _values(curve: Curve, count: int) -> Iterator[float]:
    return (curve(n / RATE) for n in range(count)) if callable(curve) else repeat(curve, count)


def _ramp(seconds: float) -> Iterator[float]:
    count = frames(seconds)
    return (0.5 - 0.5 * math.cos(math.pi * n / count) for n in range(count))


def _phases(hertz: Curve, seconds: float) -> Iterator[tuple[float, float]]:
    """The cycles so far, and the cycles to the next sample."""
    steps = [value / RATE for value in _values(hertz, frames(seconds))]
    return zip(accumulate(steps, initial=0.0), steps)


def _saw(phase: float, step: float) -> float:
    """The drop is rounded off over two samples, since a sharp one folds back as false notes."""
    if phase < step:
        return 2 * phase - 1 + (1 - phase / step) ** 2
    if phase > 1 - step:
        return 2 * phase - 1 - (1 - (1 - phase) / step) ** 2
    return 2 * phase - 1
