"""Runs the program with its memory capped, on inputs that could make time or memory run away.

Usage: bounds.py PROGRAM
"""

import json
import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import bounds_inputs as inputs

DATA = Path(__file__).resolve().with_name("bounds")
PROGRAM = str(Path(sys.argv[1]).resolve())
FILL_MEGABYTES = 200
READING_MEGABYTES = 300
FILL_SECONDS = 30
KILLS = 40


@dataclass
class Run:
    outcome: str
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.outcome} in {self.seconds:.2f} s, {self.megabytes:.0f} MB"


def run(*args: object, megabytes: int = READING_MEGABYTES, seconds: int = 120) -> Run:
    """The time is that of the CPU. Each run has no saved games at first."""

    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 1))

    with tempfile.TemporaryDirectory() as home:
        quiet, env = subprocess.DEVNULL, os.environ | {"CROSSHUNT_HOME": home}
        command = [PROGRAM, *map(str, args)]
        process = subprocess.Popen(command, stdout=quiet, stderr=quiet, env=env, preexec_fn=cap)
        _, status, usage = os.wait4(process.pid, 0)
    outcomes = {0: "done", 1: "refused", -signal.SIGXCPU: "still running"}
    outcome = outcomes.get(os.waitstatus_to_exitcode(status), "CRASHED")
    return Run(outcome, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def searches() -> None:
    for name in ["lattice29.txt", "twos.txt"]:
        result = run("fill", DATA / name, "--effort", 100, megabytes=FILL_MEGABYTES, seconds=FILL_SECONDS)
        print(f"fill {name}: {result}")
    for name in ["dense21.ipuz", "dense35.ipuz"]:
        print(f"deduce on {name}: {run('play', DATA / name, '--rules', 'deduce', '--moves', '')}")
    print(f"a sheet and a key of similar words: {run('convert', DATA / 'similar-words.txt', 'similar.pdf')}")
    for kilobytes in [4, 190]:
        words = inputs.long_clues(kilobytes)
        result = run("make", words, "--copies", 200, "-o", f"{kilobytes}.pdf")
        print(f"200 copies with {kilobytes} KB of clues: {result}")


def extreme_files() -> None:
    for name, command, write in inputs.EXTREMES:
        path = write()
        print(f"{name}: {run(*command, path)}")
        path.unlink()


def growth() -> None:
    for name, command, write, usual in inputs.READERS:
        small, large = (run(*command, write(size)) for size in [usual, 10 * usual])
        print(f"{name} x {usual:,}: {small}; ten times that: {large}")


def kills() -> None:
    """Kills the program at moments spread over the time in which it writes its files."""
    folder = Path("killed")
    folder.mkdir()
    outputs = [f"--output={folder}/{number}.ipuz" for number in range(40)]
    command = [PROGRAM, "make", str(inputs.long_clues(190)), "--effort=0.01", "--force", *outputs]
    start = time.perf_counter()
    subprocess.run(command, capture_output=True, check=True)
    seconds = time.perf_counter() - start
    for number in range(KILLS):
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            time.sleep(seconds * (1 + number / KILLS) / 2)
            process.kill()
    for path in folder.glob("*.ipuz"):
        json.loads(path.read_text())
    print(f"{KILLS} kills while files are written: {len(list(folder.glob('.*')))} temporary files left")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as workspace:
        os.chdir(workspace)
        for part in [searches, extreme_files, growth, kills]:
            part()
