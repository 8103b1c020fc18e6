#!/usr/bin/env python3
"""Build Koro and its peers, time them in turns on the same scenes, and check their pictures. See bench/README.md."""
import argparse
import dataclasses
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from runner import machine
from runner.contract import CANDIDATE, MODES, Job
from runner.pictures import check_pictures
from runner.report import format_entry, format_markdown
from runner.results import REFERENCES, Entry, Row
from runner.timing import Effort, measure

PROGRAMS = ("classic", "irrlicht", "osg", "ogre", "sfml", *REFERENCES)
COUNTS = {"dice": [10_000, 100_000], "city": [100_000], "sprites": [50_000], "churn": [20_000], "tree": [2_000],
          "statues": [400], "soup": [10_000]}
PICTURE_FRAMES = 3


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_executable(text: str) -> Path:
    if not (os.path.isfile(text) and os.access(text, os.X_OK)):
        raise argparse.ArgumentTypeError(f"{text} is not an executable file")
    return Path(text).resolve()


def parse_scenes(text: str) -> list[str]:
    for scene in text.split(","):
        if scene not in COUNTS:
            raise argparse.ArgumentTypeError(f"unknown scene {scene!r}; choose from {', '.join(COUNTS)}")
    return list(dict.fromkeys(text.split(",")))


def parse_peers(text: str) -> dict[str, Path]:
    programs = {}
    for name, _, path in (item.partition("=") for item in text.split(",") if item):
        if not path and name not in PROGRAMS:
            raise argparse.ArgumentTypeError(f"unknown peer {name!r}; choose from {', '.join(PROGRAMS)} or NAME=PATH")
        programs[name] = parse_executable(path) if path else machine.PEERS_BUILD / name
    programs.setdefault("floor", machine.PEERS_BUILD / "floor")
    return programs


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    candidate = parser.add_mutually_exclusive_group()
    candidate.add_argument("--candidate", type=parse_executable, metavar="PATH",
                           help="a program that follows the contract (default: build and use koro-bench)")
    candidate.add_argument("--no-candidate", action="store_true", help="run the peers alone")
    parser.add_argument("--scene", type=parse_scenes, default=",".join(COUNTS),
                        help="comma-separated (default: %(default)s)")
    parser.add_argument("--count", type=positive, help="replaces each scene's standard count")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--mode", choices=[*MODES, "both"], default="both")
    parser.add_argument("--peers", type=parse_peers, default=",".join(PROGRAMS),
                        help="comma-separated names or NAME=PATH; floor always runs (default: %(default)s)")
    parser.add_argument("--rounds", type=positive, default=3)
    parser.add_argument("--seconds", type=float, default=1, help="timed length of one run, within 5 to 300 frames")
    parser.add_argument("--frames", type=positive, help="a fixed number of frames instead of --seconds")
    parser.add_argument("--check-peers", action="store_true", help="check the peers' pictures too")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the results here")
    parser.add_argument("--markdown", action="store_true", help="end with a summary table in Markdown")
    return parser.parse_args()


def compare_scene(job: Job, programs: dict[str, Path], args: argparse.Namespace) -> Iterator[Entry]:
    checked = {name: path for name, path in programs.items()
               if name == CANDIDATE or (args.check_peers and name != "floor")}
    pictures = check_pictures(job, programs["floor"], checked, args.frames or PICTURE_FRAMES) if checked else {}
    for mode in MODES if args.mode == "both" else [args.mode]:
        rows = measure(job, programs, mode, Effort(args.rounds, args.seconds, args.frames))
        if CANDIDATE in programs:
            rows.setdefault(CANDIDATE, Row(error="scene not supported"))
        for name, picture in pictures.items():
            rows.setdefault(name, Row()).update(picture)
        yield Entry(job.scene, job.count, mode, job.seed, rows)


def main() -> int:
    args = parse_arguments()
    machine.install_packages()
    programs: dict[str, Path] = args.peers
    if not args.no_candidate:
        programs[CANDIDATE] = args.candidate or machine.build_koro()
    machine.build_peers()

    entries: list[Entry] = []
    with machine.open_display() as display:
        jobs = [Job(scene, count, args.seed, display) for scene in args.scene
                for count in ([args.count] if args.count else COUNTS[scene])]
        for job in jobs:
            for entry in compare_scene(job, programs, args):
                entries.append(entry)
                print(format_entry(entry), flush=True)
                if args.json:
                    args.json.write_text(json.dumps(list(map(dataclasses.asdict, entries)), indent=1) + "\n")
    if args.markdown:
        print("\n" + format_markdown(entries))
    return int(any(entry.has_failed() for entry in entries))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (machine.Failure, OSError, subprocess.CalledProcessError) as failure:
        sys.exit(f"error: {failure}")
