"""Reads screenshots with the standard library alone, so that the runner works on any Python with nothing to install."""
import struct
import zlib
from pathlib import Path

from .machine import HEIGHT, WIDTH, Failure

Planes = list[bytearray]  # red, green and blue
BYTES_PER_PIXEL = {2: 3, 6: 4}  # by PNG colour type


def predict(method: int, left: int, above: int, corner: int) -> int:
    """The value that a PNG row filter subtracted."""
    if method == 4:
        return min((left, above, corner), key=lambda value: abs(left + above - corner - value))
    return left if method == 1 else above if method == 2 else (left + above) // 2


def unfilter(raw: bytes, step: int) -> bytearray:
    size = WIDTH * step
    pixels, above = bytearray(), bytearray(step + size)
    for start in range(0, len(raw), size + 1):
        method, row = raw[start], bytearray(step) + raw[start + 1:start + 1 + size]
        if method:
            for i in range(step, step + size):
                row[i] = (row[i] + predict(method, row[i - step], above[i], above[i - step])) & 255
        pixels += row[step:]
        above = row
    return pixels


def read_png(path: Path) -> Planes:
    try:
        data, packed, at = path.read_bytes(), bytearray(), 8
        width, height, depth, colour_type, _, _, interlace = struct.unpack_from(">IIBBBBB", data, 16)
        while at < len(data):
            length, tag = struct.unpack_from(">I4s", data, at)
            if tag == b"IDAT":
                packed += data[at + 8:at + 8 + length]
            at += length + 12
        raw = zlib.decompress(packed)
    except (OSError, struct.error, zlib.error) as error:
        raise Failure(f"unreadable screenshot: {error}") from error
    step = BYTES_PER_PIXEL.get(colour_type, 0)
    expected = (WIDTH, HEIGHT, 8, 0, (WIDTH * step + 1) * HEIGHT)
    if not step or (width, height, depth, interlace, len(raw)) != expected:
        raise Failure(f"the screenshot must be a non-interlaced 8-bit RGB or RGBA PNG of {WIDTH}x{HEIGHT}")
    pixels = unfilter(raw, step)
    return [pixels[channel::step] for channel in range(3)]
