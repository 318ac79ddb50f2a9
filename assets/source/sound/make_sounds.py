"""Regenerates the built-in sound effects. The same source always gives the same bytes."""

import argparse
import io
import shutil
import struct
import subprocess
import wave
from pathlib import Path

from mixdown import mix
from songs import SONGS
from sound_effects import effects
from synth import RATE, Wave


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).resolve().parents[2],
                        metavar="DIR", help="where sounds/ and music/ go (default: assets/)")
    parser.add_argument("--music", action="store_true",
                        help="also make the music. This runs oggenc, from Debian's vorbis-tools, "
                             "which building Gantry does not need")
    options = parser.parse_args()
    if options.music and not shutil.which("oggenc"):
        parser.error("--music needs oggenc. Install vorbis-tools.")
    for name, effect in effects():
        _write(options.out / "sounds" / f"{name}.wav", _encode_wav(effect))
    for song in SONGS if options.music else ():
        _write(options.out / "music" / f"{song.name}.ogg", _encode_ogg(_encode_wav(*mix(song))))


def _encode_wav(*channels: Wave) -> bytes:
    samples = [round(sample * 32767)
               for frame in zip(*(channel.samples for channel in channels)) for sample in frame]
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setnchannels(len(channels))
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(samples)}h", *samples))
    return data.getvalue()


def _encode_ogg(wav: bytes) -> bytes:
    # The stream's serial number is random unless one is given.
    command = ["oggenc", "--quiet", "--quality=3", "--serial=1", "--output=-", "-"]
    return subprocess.run(command, input=wav, stdout=subprocess.PIPE, check=True).stdout


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


if __name__ == "__main__":
    main()
