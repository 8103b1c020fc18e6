"""Times the programs in interleaved rounds, so that a slow spell of the machine falls on all of them."""
import statistics
from dataclasses import dataclass
from pathlib import Path

from .contract import Figures, Job
from .machine import Failure
from .results import Row

MAX_BACKGROUND = 0.1  # a run is repeated if other processes took more than this share of the machine
RETRIES = 2
CITY_FRAMES = 30  # the camera moves, so every program must see the same frames


@dataclass(frozen=True)
class Effort:
    rounds: int
    seconds: float
    frames: int | None  # takes the place of seconds

    def choose_frames(self, scene: str, frame_ms: float) -> int:
        if self.frames:
            return self.frames
        return CITY_FRAMES if scene == "city" else max(5, min(300, round(1000 * self.seconds / frame_ms)))


def run_undisturbed(job: Job, program: Path, mode: str, frames: int) -> Figures:
    """The least disturbed of up to 1 + RETRIES runs."""
    attempts: list[Figures] = []
    while not attempts or (attempts[-1]["background"] > MAX_BACKGROUND and len(attempts) <= RETRIES):
        figures = job.run(program, mode, frames)
        if figures is None:
            raise Failure("the scene was offered once, then refused")
        attempts.append(figures)
    return min(attempts, key=lambda attempt: attempt["background"])


def summarise(runs: list[Figures], frames: int) -> Row:
    def median(key: str) -> float:
        return statistics.median(run[key] for run in runs)

    return Row(median_ms=median("median_ms"), p99_ms=median("p99_ms"), setup_ms=median("setup_ms"),
               peak_rss_mb=median("peak_rss_mb"), background=median("background"), frames=frames,
               rounds_ms=[run["median_ms"] for run in runs])


def measure(job: Job, programs: dict[str, Path], mode: str, effort: Effort) -> dict[str, Row]:
    """A row for each program that offers the scene."""
    rows: dict[str, Row] = {}
    frames: dict[str, int] = {}
    for name, program in programs.items():  # a discarded run warms the shader cache and sizes the real ones
        try:
            if probe := job.run(program, mode, 1):
                frames[name] = effort.choose_frames(job.scene, probe["median_ms"])
        except Failure as error:
            rows[name] = Row(error=str(error))

    runs: dict[str, list[Figures]] = {name: [] for name in frames}
    for turn in range(effort.rounds):
        names = list(runs)
        for i in range(len(names)):
            name = names[(i + turn) % len(names)]
            try:
                runs[name].append(run_undisturbed(job, programs[name], mode, frames[name]))
            except Failure as error:
                rows[name] = Row(error=str(error))
                del runs[name]

    rows.update({name: summarise(runs[name], frames[name]) for name in runs})
    return {name: rows[name] for name in programs if name in rows}
