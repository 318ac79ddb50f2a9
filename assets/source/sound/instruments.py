"""The band. Each voice makes one note, which may ring on after its length."""

from collections.abc import Callable

from synth import Wave, fm, glide, noise, pulse, saw, sine, wobble

Voice = Callable[[float, float], Wave]  # From hertz and seconds.


def round_bass(hertz: float, seconds: float) -> Wave:
    edge = saw(hertz, seconds, 0.5).lowpass(glide(1100, 320, 0.18), 1.1)
    return (sine(hertz, seconds) * 0.6 + edge).held(0.004, 0.04)


def growl_bass(hertz: float, seconds: float) -> Wave:
    edge = saw(hertz, seconds) + pulse(hertz * 2.004, seconds, 0.3) * 0.4
    return edge.lowpass(glide(2000, 450, 0.12), 1.6).driven(1.6).held(0.003, 0.025)


def pad(hertz: float, seconds: float) -> Wave:
    length = seconds + 0.35
    choir = (saw(hertz * detune, length, start)
             for detune, start in ((0.996, 0.1), (1, 0.5), (1.0045, 0.8)))
    return sum(choir, Wave([])).lowpass(wobble(1300, 0.25, 0.4)).held(0.2, 0.5)


def pluck(hertz: float, seconds: float) -> Wave:
    return pulse(hertz, seconds + 0.22, 0.3).lowpass(glide(4200, 700, 0.16), 1.3).struck()


def bell(hertz: float, seconds: float) -> Wave:
    length = seconds + 1.4
    strike = sine(hertz * 4, 0.25).struck() * 0.15
    return fm(hertz, length, 2, glide(1.3, 0.2, 0.7)).struck(0.003) + strike


def flute(hertz: float, seconds: float) -> Wave:
    tone = pulse(_vibrato(hertz), seconds + 0.05).lowpass(glide(hertz * 4, hertz * 2.2, 0.3))
    return (tone * glide(1, 0.7, 0.4)).held(0.015, 0.09)


def horn(hertz: float, seconds: float) -> Wave:
    length = seconds + 0.03
    pair = saw(_vibrato(hertz), length) + saw(hertz * 1.005, length) * 0.5
    return (pair.lowpass(glide(4400, 2400, 0.25)) * glide(1, 0.75, 0.3)).held(0.008, 0.06)


def kick() -> Wave:
    body = sine(glide(165, 50, 0.06), 0.36).struck(0.001).driven(2)
    return body + noise(0.015).bandpass(2200).struck(0.0005) * 0.4


def snare() -> Wave:
    rattle = noise(0.26, 1).bandpass(2600, 0.5).struck(0.001)
    return rattle * 1.4 + sine(glide(250, 175, 0.04), 0.15).struck(0.001) * 0.7


def hat() -> Wave:
    return noise(0.07, 2).highpass(6500).lowpass(12_000).struck(0.001)


def crash() -> Wave:
    return noise(2.2, 3).highpass(3800).lowpass(glide(12_000, 6000, 2)).struck(0.003)


def _vibrato(hertz: float) -> Callable[[float], float]:
    """It sets in late, so that short notes are steady."""
    waver = wobble(hertz, 0.007, 5.6)
    return lambda time: hertz + (waver(time) - hertz) * min(max(time - 0.15, 0) * 4, 1)
