"""One run of one program, held to the contract in bench/README.md."""
import json
import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from .machine import Failure, get_background_seconds

CANDIDATE = "candidate"
FIGURES = ("median_ms", "p99_ms", "setup_ms", "peak_rss_mb")
EXIT_UNSUPPORTED = 3
TIMEOUT_SECONDS = 600


class Mode(NamedTuple):
    variables: dict[str, str]
    renderer: str  # what GL_RENDERER must contain


MODES = {
    "raster": Mode({}, "llvmpipe"),
    "submit": Mode({"GALLIUM_NOOP": "true", "GALLIUM_THREAD": "0"}, "NOOP"),
}

# The FIGURES of a run, and "background": the share of the machine that other processes took meanwhile.
Figures = dict[str, float]


@dataclass(frozen=True)
class Job:
    """What every program is asked to draw, and on which X display."""
    scene: str
    count: int
    seed: int
    display: str

    def run(self, program: Path, mode: str, frames: int, screenshot: Path | None = None,
            linear: bool = False) -> Figures | None:
        """Return None if the program does not offer the scene. Only classic knows `linear`."""
        command = [str(program), "--scene", self.scene, "--count", str(self.count), "--frames", str(frames),
                   "--seed", str(self.seed)]
        if screenshot:
            screenshot.unlink(missing_ok=True)
            command += ["--screenshot", str(screenshot)]

        start, background = time.monotonic(), get_background_seconds()
        try:
            done = subprocess.run(command, env=self.make_environment(mode, linear), capture_output=True, text=True,
                                  errors="replace", timeout=TIMEOUT_SECONDS)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise Failure(str(error)) from error
        busy_cores = max(0, get_background_seconds() - background) / (time.monotonic() - start)

        if done.returncode == EXIT_UNSUPPORTED:
            return None
        if done.returncode:
            raise Failure(f"exit status {done.returncode}: {done.stderr.strip()[-400:]}")
        return self.read_output(done.stdout, mode) | {"background": busy_cores / (os.cpu_count() or 1)}

    def make_environment(self, mode: str, linear: bool) -> dict[str, str]:
        environment = {name: value for name, value in os.environ.items()
                       if name not in ("GALLIUM_NOOP", "PEERS_LINEAR")}
        environment.update(MODES[mode].variables, DISPLAY=self.display, SDL_VIDEODRIVER="x11",
                           LIBGL_ALWAYS_SOFTWARE="1", vblank_mode="0")
        if linear:
            environment["PEERS_LINEAR"] = "1"
        return environment

    def read_output(self, output: str, mode: str) -> Figures:
        try:
            result = json.loads([line for line in output.splitlines() if line.startswith("{")][-1])
            valid = (result["scene"], result["count"]) == (self.scene, self.count) and all(
                result[key] > 0 for key in FIGURES)
        except (IndexError, KeyError, TypeError, ValueError):
            valid = False
        if not valid:
            raise Failure(f"output breaks the contract: {output.strip()[-200:]!r}")
        renderer = MODES[mode].renderer
        if renderer not in str(result.get("renderer", renderer)):
            raise Failure(f"{mode} mode needs the {renderer} renderer, got {result['renderer']}")
        return {key: result[key] for key in FIGURES}
