"""What a comparison finds, in the shape that --json writes."""
from dataclasses import dataclass, field
from typing import TypedDict

from .contract import CANDIDATE

REFERENCES = ("ogre-batch", "floor")  # timed, but never "the fastest peer"


class Row(TypedDict, total=False):
    """One program on one scene in one mode. The figures are medians over the rounds."""
    median_ms: float
    p99_ms: float
    setup_ms: float
    peak_rss_mb: float
    background: float
    frames: int
    rounds_ms: list[float]
    iou: float
    mean_abs_diff: float
    picture_ok: bool
    error: str


@dataclass
class Entry:
    """Every program on one scene in one mode."""
    scene: str
    count: int
    mode: str
    seed: int
    programs: dict[str, Row]
    fastest_peer: str | None = field(init=False)
    ratios: dict[str, float] = field(init=False)

    def __post_init__(self) -> None:
        times = self.get_times()
        peers = [name for name in times if name not in (*REFERENCES, CANDIDATE)]
        self.fastest_peer = min(peers, key=times.__getitem__) if peers else None
        if self.fastest_peer:
            times["fastest-peer"] = times[self.fastest_peer]
        pairs = [("fastest-peer", "floor"), ("fastest-peer", CANDIDATE), ("ogre-batch", CANDIDATE),
                 (CANDIDATE, "floor")]
        self.ratios = {f"{top}/{bottom}": times[top] / times[bottom] for top, bottom in pairs
                       if top in times and bottom in times}

    def get_times(self) -> dict[str, float]:
        return {name: row["median_ms"] for name, row in self.programs.items() if "median_ms" in row}

    def has_failed(self) -> bool:
        return any("error" in row or not row.get("picture_ok", True) for row in self.programs.values())
