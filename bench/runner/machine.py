"""What a comparison needs from the machine: packages, built programs and an X display."""
import contextlib
import os
import shutil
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


def is_installed(package: str) -> bool:
    query = subprocess.run(["dpkg-query", "-W", "-f=${db:Status-Status}", package], capture_output=True, text=True)
    return query.stdout.startswith("installed")


def install_packages() -> None:
    """Install what is missing of packages.txt. Without apt, CMake names what it cannot find."""
    if not shutil.which("dpkg-query"):
        return
    lines = (PEERS_SOURCE / "packages.txt").read_text().splitlines()
    missing = [name for line in lines for name in line.partition("#")[0].split() if not is_installed(name)]
    if not missing:
        return
    print("Installing", *missing, file=sys.stderr)
    apt = ([] if os.geteuid() == 0 else ["sudo"]) + ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    subprocess.run([*apt, "update"], stdout=sys.stderr, check=True)
    subprocess.run([*apt, "install", "-y", "--no-install-recommends", *missing], stdout=sys.stderr, check=True)


def run_quietly(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise Failure(done.stdout + done.stderr)


def build_peers() -> None:
    print("Building the peers in", PEERS_BUILD, file=sys.stderr)
    run_quietly("cmake", "-S", PEERS_SOURCE, "-B", PEERS_BUILD, "-G", "Ninja")
    run_quietly("cmake", "--build", PEERS_BUILD)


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
