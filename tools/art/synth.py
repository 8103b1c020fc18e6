"""A small synthesiser, for the scripts that make sounds and music. It needs only libsndfile, for OGG and MP3.

    coin = join(fade(tone("B5", 0.07, square)), decay(tone("E6", 0.3, square)))
    save("Assets/coin.wav", normalize(coin, 0.4))

    lead = melody("C5 E5 G5:2 - G4:0.5 A4:0.5 C4+E4+G4:2", tempo=120, instrument=bell)
    save("Assets/theme.ogg", normalize(wrap(lead, beats(8, 120))))

A sound is a list of mono samples from -1 to 1, RATE to the second. No function changes its arguments, and the same
script always writes the same bytes.
"""
import ctypes
import ctypes.util
import math
import random
import re
import struct
import wave
from pathlib import Path
from typing import Callable

RATE = 32000

Sound = list[float]
Pitch = float | str  # in hertz, or a note such as "C4", "F#3" or "Bb5"
Shape = Callable[[float, float], float]  # from a phase between 0 and 1, and the phase that one sample takes
Instrument = Callable[[float, float], Sound]  # from hertz and seconds; it may ring on for longer


def hertz(pitch: Pitch) -> float:
    if not isinstance(pitch, str):
        return pitch
    note = re.fullmatch(r"([A-G])([#b]?)(\d)", pitch)
    if not note:
        raise ValueError(f'"{pitch}" is no note. Write one like C4, F#3 or Bb5.')
    semitones = "C D EF G A B".index(note[1]) + {"#": 1, "b": -1, "": 0}[note[2]] + 12 * int(note[3])
    return 440 * math.pow(2, (semitones - 57) / 12)


def beats(count: float, tempo: float) -> float:
    """In seconds."""
    return count * 60 / tempo


def length(seconds: float) -> int:
    """In samples."""
    return round(seconds * RATE)


# Shapes

def sine(phase: float, _step: float) -> float:
    return math.sin(math.tau * phase)


def triangle(phase: float, _step: float) -> float:
    return 4 * abs((phase + 0.75) % 1 - 0.5) - 1


def saw(phase: float, step: float) -> float:
    """Its jump is rounded over a sample each way, which keeps high notes from aliasing."""
    rounding = max(0, 1 - phase / step) ** 2 - max(0, 1 - (1 - phase) / step) ** 2
    return 2 * phase - 1 + rounding


def square(phase: float, step: float) -> float:
    return saw((phase + 0.5) % 1, step) - saw(phase, step)


# Sources

def tone(pitch: Pitch, seconds: float, shape: Shape = sine, slide_to: Pitch | None = None, vibrato: float = 0) -> Sound:
    """`vibrato` is a depth in semitones."""
    count, start = length(seconds), hertz(pitch)
    ratio = hertz(slide_to) / start if slide_to else 1
    samples, phase = [], 0.0
    for i in range(count):
        step = start / RATE * ratio ** (i / count) * 2 ** (vibrato / 12 * math.sin(math.tau * 5.5 * i / RATE))
        samples.append(shape(phase, step))
        phase = (phase + step) % 1
    return samples


def noise(seconds: float, seed: int = 1) -> Sound:
    generator = random.Random(seed)
    return [generator.uniform(-1, 1) for _ in range(length(seconds))]


def silence(seconds: float) -> Sound:
    return [0.0] * length(seconds)


# Envelopes and effects

def gain(sound: Sound, amount: float) -> Sound:
    return [sample * amount for sample in sound]


def loudest(sound: Sound) -> float:
    return max((abs(sample) for sample in sound), default=0.0)


def normalize(sound: Sound, peak: float = 0.8) -> Sound:
    return gain(sound, peak / (loudest(sound) or 1))


def fade(sound: Sound, attack: float = 0.003, release: float = 0.01) -> Sound:
    """Rises from silence and falls back to it over so many seconds. The defaults only take off the clicks."""
    rise, fall, last = max(1, length(attack)), max(1, length(release)), len(sound) - 1
    return [sample * min(1, i / rise, (last - i) / fall) for i, sample in enumerate(sound)]


def decay(sound: Sound, speed: float = 5) -> Sound:
    """Dies away as a struck thing does, to e ** -speed by its end."""
    return fade([sample * math.exp(-speed * i / len(sound)) for i, sample in enumerate(sound)], attack=0.002)


def adsr(sound: Sound, attack: float = 0.01, fall: float = 0.1, sustain: float = 0.6, release: float = 0.1) -> Sound:
    """Rises, falls to the level `sustain`, and fades over its last `release` seconds."""
    peak, span = length(attack), max(1, length(fall))
    levels = (1 - (1 - sustain) * min(1, max(0, i - peak) / span) for i in range(len(sound)))
    return fade([sample * level for sample, level in zip(sound, levels)], attack, release)


def low_pass(sound: Sound, cutoff: float, slide_to: float | None = None) -> Sound:
    """Dulls what is above `cutoff` hertz, by 12 dB an octave."""
    samples, first, second = [], 0.0, 0.0
    for i, sample in enumerate(sound):
        share = 1 - math.exp(-math.tau * cutoff * ((slide_to or cutoff) / cutoff) ** (i / len(sound)) / RATE)
        first += (sample - first) * share
        second += (first - second) * share
        samples.append(second)
    return samples


def high_pass(sound: Sound, cutoff: float) -> Sound:
    return mix(sound, gain(low_pass(sound, cutoff), -1))


def echo(sound: Sound, seconds: float = 0.25, feedback: float = 0.3, repeats: int = 4) -> Sound:
    return arrange([(seconds * i, gain(sound, feedback ** i)) for i in range(repeats + 1)])


# Putting sounds together

def arrange(parts: list[tuple[float, Sound]]) -> Sound:
    """Adds up sounds, each starting at its own time in seconds."""
    samples = [0.0] * max((length(start) + len(sound) for start, sound in parts), default=0)
    for start, sound in parts:
        place = slice(length(start), length(start) + len(sound))
        samples[place] = [old + new for old, new in zip(samples[place], sound)]
    return samples


def mix(*sounds: Sound) -> Sound:
    return arrange([(0, sound) for sound in sounds])


def join(*sounds: Sound) -> Sound:
    return [sample for sound in sounds for sample in sound]


def wrap(sound: Sound, seconds: float) -> Sound:
    """Makes a seamless loop of that length: what rings on past the end is added to the start."""
    count = length(seconds)
    return mix(silence(seconds), *(sound[start:start + count] for start in range(0, len(sound), count)))


def melody(score: str, tempo: float, instrument: Instrument) -> Sound:
    """Notes last a beat, or as many as follow a colon. + joins a chord, - is a rest, and | is ignored."""
    parts: list[tuple[float, Sound]] = []
    played: dict[tuple[str, float], Sound] = {}
    now = 0.0
    for word in score.replace("|", " ").split():
        chord, _, count = word.partition(":")
        seconds = beats(float(count or 1), tempo)
        for note in chord.split("+") if chord != "-" else []:
            if (note, seconds) not in played:
                played[note, seconds] = instrument(hertz(note), seconds)
            parts.append((now, played[note, seconds]))
        now += seconds
    return arrange(parts + [(now, [])])


def rhythm(pattern: str, tempo: float, drum: Sound) -> Sound:
    """Four characters to a beat: x is a hit, o a soft one and . a rest. Spaces and | are ignored."""
    marks, step = re.sub(r"[ |]", "", pattern), beats(0.25, tempo)
    hits: dict[str, Sound] = {"x": drum, "o": gain(drum, 0.45), ".": []}
    return arrange([(step * i, hits[mark]) for i, mark in enumerate(marks + ".")])


# Instruments and drums

def bell(frequency: float, seconds: float) -> Sound:
    ring = seconds + 0.5
    return mix(decay(tone(frequency, ring)), gain(decay(tone(frequency * 4, ring / 3)), 0.2))


def pluck(frequency: float, seconds: float) -> Sound:
    return decay(low_pass(tone(frequency, seconds + 0.2, saw), frequency * 8, frequency), 4)


def chip(frequency: float, seconds: float) -> Sound:
    return gain(adsr(tone(frequency, seconds, square), 0.004, 0.08, 0.5, 0.03), 0.5)


def bass(frequency: float, seconds: float) -> Sound:
    return adsr(tone(frequency, seconds, triangle), 0.006, 0.15, 0.7, 0.05)


def pad(frequency: float, seconds: float) -> Sound:
    voices = mix(*(tone(frequency * detune, seconds + 0.4, saw) for detune in (0.997, 1.003)))
    return gain(fade(low_pass(voices, frequency * 2), 0.3, 0.5), 0.4)


def kick() -> Sound:
    return decay(tone(140, 0.2, slide_to=40), 4)


def snare() -> Sound:
    return mix(gain(decay(high_pass(noise(0.16), 600)), 0.6), gain(decay(tone(190, 0.1, triangle)), 0.4))


def hat() -> Sound:
    return gain(decay(high_pass(noise(0.05), 6000)), 0.4)


# Files

def save(path: str | Path, sound: Sound, right: Sound | None = None) -> None:
    """Writes .wav, .ogg or .mp3, and makes its folder. With `right`, `sound` is the left channel."""
    file, channels = Path(path), 1 if right is None else 2
    samples = sound if right is None else [sample for pair in zip(sound, right, strict=True) for sample in pair]
    if loudest(samples) > 1:
        raise ValueError(f"{file.name} would clip. Turn it down with normalize() or gain().")
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.suffix == ".wav":
        with wave.open(str(file), "wb") as output:
            output.setparams((channels, 2, RATE, 0, "NONE", ""))
            output.writeframes(struct.pack(f"<{len(samples)}h", *(round(sample * 32767) for sample in samples)))
    else:
        _encode(file, samples, channels)
    if file.suffix == ".ogg":
        file.write_bytes(_fix_ogg_serial(file.read_bytes()))


def _encode(file: Path, samples: Sound, channels: int) -> None:
    formats, write_mode, set_compression = {".ogg": 0x200060, ".mp3": 0x230082}, 0x20, 0x1301  # from sndfile.h
    library = ctypes.CDLL(ctypes.util.find_library("sndfile") or "libsndfile.so.1")
    library.sf_open.restype = ctypes.c_void_p
    info = ctypes.create_string_buffer(struct.pack("qiiiiixxxx", 0, RATE, channels, formats[file.suffix], 0, 0))
    handle = ctypes.c_void_p(library.sf_open(bytes(file), write_mode, info))
    if not handle:
        raise OSError(f"libsndfile cannot write {file}.")
    library.sf_command(handle, set_compression, ctypes.byref(ctypes.c_double(0.7)), 8)
    for start in range(0, len(samples), 4096):  # the Vorbis encoder keeps each piece on the stack
        piece = samples[start:start + 4096]
        library.sf_write_float(handle, (ctypes.c_float * len(piece))(*piece), ctypes.c_int64(len(piece)))
    library.sf_close(handle)


def _fix_ogg_serial(data: bytes) -> bytes:
    """libsndfile numbers each stream at random. This sets the number in every page, and then the page's checksum."""
    pages, start = bytearray(), 0
    while start < len(data):
        sizes = data[start + 27:start + 27 + data[start + 26]]
        page = bytearray(data[start:start + 27 + len(sizes) + sum(sizes)])
        page[14:18], page[22:26] = b"koro", bytes(4)
        checksum = 0
        for byte in page:
            checksum ^= byte << 24
            for _ in range(8):
                checksum = checksum << 1 ^ (0x104C11DB7 if checksum >> 31 else 0)
        page[22:26] = struct.pack("<I", checksum)
        pages += page
        start += len(page)
    return bytes(pages)
