"""What the tests of whole programs share. CTest sets KORO_BIN to the folder that holds the programs."""
import os
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

BIN = Path(os.environ["KORO_BIN"])
NO_DISPLAY = {name: value for name, value in os.environ.items()
              if name not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")}
PATIENCE = 60  # seconds


def parse_report(line: str) -> dict[str, float]:
    """One line of koro-probe's output."""
    return {name: float(value) for name, value in (pair.split("=") for pair in line.split())}


class ProgramTest(unittest.TestCase):
    """Each test has an empty working directory, far from the programs and their assets."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="koro 試し ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def start(self, program: str | Path, *flags: str, status: int = 0, **variables: str) -> str:
        """Runs it to its end with no display, checks the exit status and returns all that it printed."""
        result = subprocess.run([BIN / program, *flags], cwd=self.folder, env=NO_DISPLAY | variables, timeout=PATIENCE,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", errors="replace")
        self.assertEqual(result.returncode, status, result.stdout)
        self.assertNotIn("Sanitizer", result.stdout)  # whose exit status is 1 too
        return result.stdout

    def check_picture(self, name: str, width: int, height: int) -> None:
        """Checks that a PNG file has that size and is not blank."""
        data = (self.folder / name).read_bytes()
        self.assertEqual(struct.unpack(">II", data[16:24]), (width, height))
        packed, place = b"", 8
        while place < len(data):
            length, kind = struct.unpack_from(">I4s", data, place)
            packed += data[place + 8:place + 8 + length] if kind == b"IDAT" else b""
            place += length + 12
        # However they are filtered, a blank picture's rows are all alike after the first.
        rows = zlib.decompress(packed)
        size = len(rows) // height
        self.assertGreater(len({rows[start:start + size] for start in range(0, len(rows), size)}), 10)

    def check_gif(self, name: str, width: int, height: int) -> None:
        data = (self.folder / name).read_bytes()
        self.assertEqual(struct.unpack("<6sHH", data[:10]), (b"GIF89a", width, height))
        self.assertEqual(data[-1:], b";")
