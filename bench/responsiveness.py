"""Times the full-screen game and the statistics, with ten years of dailies saved.

Usage: responsiveness.py PROGRAM. It reads /proc, so it needs Linux.
"""

import datetime
import json
import os
import pty
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path
from statistics import median

from puz_reading import sample

# Each frame ends by showing or hiding the cursor.
FRAME_END = b"\x1b[?25"
RUNS = 21


def wait_for_frame(terminal: int) -> None:
    seen = b""
    while FRAME_END not in seen:
        seen += os.read(terminal, 1 << 16)


def cpu_milliseconds(pid: int) -> float:
    return (
        sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e6
    )


def play(command: list[str], idle_seconds: int) -> tuple[float, float, float, float]:
    """The first frame and the median key in milliseconds, megabytes resident, and CPU time when idle."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, start_new_session=True) as process:
        wait_for_frame(ours)
        first_frame, keys = time.perf_counter() - start, []
        for key in b"ABCDEFGHIJ" * 3:
            start = time.perf_counter()
            os.write(ours, bytes([key]))
            wait_for_frame(ours)
            keys.append(time.perf_counter() - start)
        status = Path(f"/proc/{process.pid}/status").read_text()
        time.sleep(0.1 * idle_seconds)
        before = cpu_milliseconds(process.pid)
        time.sleep(idle_seconds)
        idle = cpu_milliseconds(process.pid) - before
        process.terminate()
    os.close(ours)
    os.close(theirs)
    return first_frame * 1e3, median(keys) * 1e3, int(status.split("VmHWM:")[1].split()[0]) / 1024, idle


def save_ten_years(program: str, home: Path) -> None:
    """Plays one daily, and files a copy of it for each day."""
    moves = " ".join(row + col for row in "123456789ABCDEF" for col in "123456789ABCDEF")
    subprocess.run([program, "daily", "--moves", moves], check=True, capture_output=True)
    record = json.loads(next(home.glob("finished/*.json")).read_text())
    for days_ago in range(1, 3653):
        date = str(datetime.date.today() - datetime.timedelta(days_ago))
        record["daily"]["date"] = record["result"]["date"] = date
        (home / f"finished/daily-{date}.json").write_text(json.dumps(record))


def main() -> None:
    program = sys.argv[1]
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        os.environ |= {"CROSSHUNT_HOME": folder, "TERM": "xterm-256color"}
        (home / "sample.puz").write_bytes(sample().tobytes())
        solve = [program, "play", str(home / "sample.puz"), "--restart"]
        for saves in ("no saved games", "ten years of dailies"):
            first_frame, key, megabytes, _ = map(
                median, zip(*(play(solve, 0) for _ in range(RUNS)), strict=True)
            )
            print(f"{saves}: first frame {first_frame:.1f} ms, key and save {key:.2f} ms, {megabytes:.1f} MB")
            if not (home / "finished").exists():
                save_ten_years(program, home)
        print(f"idle for 10 s, with the clock showing: {play(solve, 10)[3]:.1f} ms of CPU")
        hunt = [program, "play", "--rules", "hunt"]
        print(f"idle for 10 s, in a hunt: {play(hunt, 10)[3]:.1f} ms of CPU")
        times = []
        for _ in range(RUNS):
            start = time.perf_counter()
            subprocess.run([program, "stats"], check=True, capture_output=True)
            times.append(time.perf_counter() - start)
        print(f"stats: {median(times):.3f} s")


if __name__ == "__main__":
    main()
