"""Writes the sound of the game that `koro new` makes.

    python3 tools/art/make_template.py
"""
from pathlib import Path

from synth import decay, fade, join, normalize, save, tone, triangle

FOLDER = Path(__file__).resolve().parents[1] / "template" / "Assets"


def main() -> None:
    chime = join(fade(tone("G5", 0.06, triangle)), decay(tone("D6", 0.3, triangle)))
    save(FOLDER / "coin.wav", normalize(chime, 0.5))


if __name__ == "__main__":
    main()
