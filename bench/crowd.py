#!/usr/bin/env python3
"""Time a crowd of skinned characters in Koro, Irrlicht and OpenSceneGraph. See bench/README.md."""
import argparse
import subprocess
import sys
from pathlib import Path

from compare import parse_executable, positive
from runner import machine
from runner.contract import CANDIDATE, MODES, Job
from runner.pictures import SCREENSHOTS, compare
from runner.png import read_png
from runner.report import format_entry
from runner.results import Entry, Row
from runner.timing import Effort, measure

PEERS = ("irrlicht-crowd", "osg-crowd", "osg-gpu-crowd")
PICTURE_COUNT = 9  # few enough to be seen close up, where a wrong pose shows
MIN_IOU = 0.95


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--candidate", type=parse_executable, metavar="PATH", help="default: build and use bench-crowd")
    parser.add_argument("--count", type=positive, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--mode", choices=MODES, default="submit")
    parser.add_argument("--rounds", type=positive, default=3)
    return parser.parse_args()


def check_poses(job: Job, programs: dict[str, Path]) -> dict[str, Row]:
    """Each peer's silhouettes against Koro's. The colours are not judged, as the engines light differently."""
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    pictures = {}
    for name, program in programs.items():
        path = SCREENSHOTS / f"crowd-{name}.png"
        job.run(program, "raster", 3, path)
        pictures[name] = read_png(path)
    rows = {name: compare(pictures[name], pictures[CANDIDATE], 0) for name in PEERS}
    for row in rows.values():
        row["picture_ok"] = row["iou"] >= MIN_IOU
    return rows


def main() -> int:
    args = parse_arguments()
    machine.install_packages()
    programs = {name: machine.PEERS_BUILD / name for name in PEERS}
    programs[CANDIDATE] = args.candidate or machine.build_koro().with_name("bench-crowd")
    machine.build_peers(*PEERS)

    has_failed = False
    with machine.open_display() as display:
        poses = check_poses(Job("crowd", PICTURE_COUNT, args.seed, display), programs)
        for scene in ("crowd", "crowd-behind"):
            job = Job(scene, args.count, args.seed, display)
            rows = measure(job, programs, args.mode, Effort(args.rounds, 1, None))
            if scene == "crowd":
                for name, pose in poses.items():
                    rows[name].update(pose)
            entry = Entry(scene, args.count, args.mode, args.seed, rows)
            print(format_entry(entry), flush=True)
            has_failed |= entry.has_failed()
    return int(has_failed)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (machine.Failure, OSError, subprocess.CalledProcessError) as failure:
        sys.exit(f"error: {failure}")
