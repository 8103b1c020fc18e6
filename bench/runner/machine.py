"""What a comparison needs from the machine: packages, built programs and an X display."""
import contextlib
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PEERS_SOURCE = ROOT / "bench" / "peers"
PEERS_BUILD = ROOT / "build" / "peers"
WIDTH, HEIGHT = 1280, 720


class Failure(Exception):
    """Something that is reported in words, with no traceback."""


def install_packages() -> None:
    """The libraries may have come another way than apt, so a failure here is left for CMake to judge."""
    subprocess.run(["bash", ROOT / "cmake" / "packages" / "install", PEERS_SOURCE / "packages.txt"])


def run_quietly(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise Failure(done.stdout + done.stderr)


def build_peers(*names: str) -> None:
    """All of them, unless some are named."""
    print("Building the peers in", PEERS_BUILD, file=sys.stderr)
    run_quietly("cmake", "-S", PEERS_SOURCE, "-B", PEERS_BUILD, "-G", "Ninja")
    run_quietly("cmake", "--build", PEERS_BUILD, "--target", *(names or ["all"]))


def build_koro() -> Path:
    """Build Koro and return its benchmark program."""
    subprocess.run([ROOT / "run", "build"], cwd=ROOT, stdout=sys.stderr, check=True)
    return ROOT / "build" / "release" / "bin" / "koro-bench"


@contextlib.contextmanager
def open_display() -> Iterator[str]:
    """The user's X display, or else an Xvfb of our own."""
    if os.environ.get("DISPLAY"):
        yield os.environ["DISPLAY"]
        return
    reader, writer = os.pipe()
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp", "-noreset"],
        pass_fds=[writer], stderr=subprocess.DEVNULL)
    os.close(writer)
    try:
        with os.fdopen(reader) as pipe:
            number = pipe.readline().strip()
        if not number:
            raise Failure("Xvfb did not start")
        yield ":" + number
    finally:
        server.terminate()
        server.wait()


def get_background_seconds() -> float:
    """The CPU time used so far by everything except the programs that we ran."""
    user, nice, system, _, _, irq, softirq, steal = map(int, Path("/proc/stat").read_text().split()[1:9])
    ours = os.times()
    busy = (user + nice + system + irq + softirq + steal) / os.sysconf("SC_CLK_TCK")
    return busy - ours.children_user - ours.children_system
