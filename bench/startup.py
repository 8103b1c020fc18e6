#!/usr/bin/env python3
"""Time each engine to its first frame, and as a whole process. See bench/README.md."""
import statistics
import sys
import time

from runner import machine
from runner.contract import Job

PEERS = ("classic", "irrlicht", "osg", "ogre")
ROUNDS = 9


def main() -> None:
    machine.install_packages()
    programs = {"koro": machine.build_koro()} | {name: machine.PEERS_BUILD / name for name in PEERS}
    machine.build_peers(*PEERS)
    print("| Dice | Engine | From `main` to the first frame, ms | The whole process of six frames, ms |")
    print("|--:|---|--:|--:|")
    with machine.open_display() as display:
        for count in (10, 1000):
            job = Job("dice", count, 1, display)
            times: dict[str, list[tuple[float, float]]] = {name: [] for name in programs}
            for _ in range(1 + ROUNDS):
                for name, program in programs.items():
                    start = time.monotonic()
                    if figures := job.run(program, "raster", 1):
                        times[name].append((figures["setup_ms"], 1000 * (time.monotonic() - start)))
            for name, runs in times.items():
                first, whole = map(statistics.median, zip(*runs[1:]))  # the first run fills the shader cache
                print(f"| {count} | {name} | {first:.0f} | {whole:.0f} |")


if __name__ == "__main__":
    try:
        main()
    except machine.Failure as failure:
        sys.exit(f"error: {failure}")
