"""Converts one file to a format that every browser reads. Each takes a source and a target."""

import shutil
import struct
import subprocess
import wave
from pathlib import Path

from project import SiteError

ICON_BACKGROUND = "#121028"


def run(*command: object) -> None:
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if result.returncode != 0:
        raise SiteError(f"{' '.join(map(str, command))} failed:\n{result.stderr}")


def webp(source: Path, target: Path, *options: object) -> None:
    """Without -sharp_yuv, the halved chroma smears the edges of red and blue gems."""
    run("cwebp", "-m", 5, "-sharp_yuv", *options, source, "-o", target)


def webp_within(source: Path, target: Path, most_bytes: int, *options: object) -> None:
    for quality in range(80, 20, -5):
        webp(source, target, "-q", quality, *options)
        if target.stat().st_size <= most_bytes:
            return
    raise SiteError(f"{source} is too busy to fit in {most_bytes} bytes")


def painting(source: Path, target: Path) -> None:
    webp_within(source, target, 120_000)


def logo(source: Path, target: Path) -> None:
    webp_within(source, target, 50_000, "-alpha_q", 70)


def card(source: Path, target: Path) -> None:
    webp_within(source, target, 45_000)


def gem(source: Path, target: Path) -> None:
    webp(source, target, "-q", 85, "-alpha_q", 90)


def effect(source: Path, target: Path) -> None:
    """Most of an effect's bytes are its soft alpha."""
    webp(source, target, "-q", 75, "-alpha_q", 74)


def picture(source: Path, target: Path) -> None:
    webp(source, target, "-q", 82)


def glyph(source: Path, target: Path) -> None:
    run("cwebp", "-lossless", source, "-o", target)


def copy(source: Path, target: Path) -> None:
    shutil.copyfile(source, target)


def icon(source: Path, target: Path, size: int) -> None:
    run("rsvg-convert", "--width", size, "--height", size, source, "-o", target)


def filled_icon(source: Path, target: Path, size: int, gem_size: int) -> None:
    """For systems that cut an icon to their own shape."""
    margin = (size - gem_size) // 2
    run("rsvg-convert", "--page-width", size, "--page-height", size, "--left", margin,
        "--top", margin, "--width", gem_size, "--height", gem_size,
        "--background-color", ICON_BACKGROUND, source, "-o", target)


def font(source: Path, target: Path) -> None:
    """The compressor writes beside what it reads."""
    original = target.with_suffix(source.suffix)
    copy(source, original)
    run("woff2_compress", original)


def music(source: Path, target: Path) -> None:
    """Decoders pad an MP3's start by differing amounts. With its first second repeated at its end,
    any stretch as long as the loop is seamless."""
    decoded = target.with_suffix(".wav")
    run("oggdec", "--output", decoded, source)
    repeat_first_second(decoded)
    run("lame", "-V", 6, decoded, target)


def repeat_first_second(path: Path) -> None:
    with wave.open(str(path), "rb") as sound:
        form = sound.getparams()
        samples = sound.readframes(form.nframes)
    with wave.open(str(path), "wb") as sound:
        sound.setparams(form)
        sound.writeframes(samples + samples[:form.framerate * form.nchannels * form.sampwidth])


def seconds_of(ogg: Path) -> float:
    """The first packet has the sample rate, and the last page the count of samples."""
    data = ogg.read_bytes()
    rate: int = struct.unpack_from("<I", data, data.index(b"\x01vorbis") + 12)[0]
    samples: int = struct.unpack_from("<Q", data, data.rindex(b"OggS\x00") + 6)[0]
    return samples / rate
