"""Runs FluidSynth and the Vorbis tools."""

import io
import subprocess
import tempfile
import wave
from pathlib import Path

import numpy as np

from audio import RATE, Audio

SOUNDFONT = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")
FULL_SCALE = 32768
QUALITY = 2


def synthesise(midi: bytes) -> Audio:
    """Without effects: the hall is added to the whole mix."""
    if not SOUNDFONT.is_file():  # FluidSynth would carry on with some other one, or with none.
        raise FileNotFoundError(f"{SOUNDFONT} is missing")
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder, "part.mid"), Path(folder, "part.raw")
        source.write_bytes(midi)
        # Loading samples on demand saves decompressing the whole soundfont for each part.
        run("fluidsynth", "-niq", "--reverb=0", "--chorus=0", "--gain=1", f"--sample-rate={RATE}",
            "-o", "synth.dynamic-sample-loading=1", "--audio-file-type=raw",
            "--audio-file-format=float", f"--fast-render={result}", SOUNDFONT, source)
        return np.fromfile(result, np.float32).reshape(-1, 2).astype(np.float64)


def encode(sound: Audio, path: Path) -> None:
    samples = np.clip(np.round(sound * FULL_SCALE), -FULL_SCALE, FULL_SCALE - 1).astype("<i2")
    # A fixed serial number keeps an unchanged piece byte-identical.
    run("oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", f"--quality={QUALITY}", "--serial=1",
        f"--output={path}", "-", feed=samples.tobytes())


def decode(path: Path) -> Audio:
    with wave.open(io.BytesIO(run("oggdec", "--quiet", "--output=-", path))) as file:
        if (file.getframerate(), file.getnchannels()) != (RATE, 2):
            raise OSError(f"{path} is not stereo at {RATE} Hz")
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16)
    return samples.reshape(-1, 2).astype(np.float64) / FULL_SCALE


def run(*command: str | Path, feed: bytes = b"") -> bytes:
    return subprocess.run(command, input=feed, stdout=subprocess.PIPE, check=True).stdout
