"""Runs a program on a pseudo-terminal and reads its screen, for tests, benchmarks and pictures."""

import os
import time
from pathlib import Path

import pexpect
import pyte


class Screen(pyte.Screen):
    """pyte has no faint text, so it is kept as blinking, which the program never uses."""

    def select_graphic_rendition(self, *attrs: int) -> None:
        stand_ins: dict[tuple[int, ...], tuple[int, ...]] = {(2,): (5,), (22,): (22, 25)}
        super().select_graphic_rendition(*stand_ins.get(attrs, attrs))


class Terminal:
    def __init__(self, command: list[str], home: Path, **environment: str) -> None:
        variables = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        variables |= {"CROSSHUNT_HOME": str(home), "TERM": "xterm-256color", **environment}
        self.screen = Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.process: pexpect.spawn[bytes] = pexpect.spawn(
            command[0], command[1:], env=variables, dimensions=(24, 80)
        )
        self.process.delaybeforesend = None

    def text(self) -> str:
        return "\n".join(self.screen.display)

    def read(self, seconds: float) -> bool:
        """Takes in what has been printed, and says whether there was anything."""
        try:
            data = self.process.read_nonblocking(1 << 16, seconds)
        except pexpect.TIMEOUT:
            return False
        self.output += data
        self.stream.feed(data)
        return True

    def wait_for(self, text: str) -> None:
        deadline = time.monotonic() + 30
        while text not in self.text():
            if time.monotonic() > deadline:
                raise TimeoutError(f"{text!r} never showed:\n{self.text()}")
            self.read(0.1)

    def send(self, keys: str, then: str = "") -> None:
        self.process.send(keys)
        self.wait_for(then)

    def resize(self, columns: int, lines: int) -> None:
        self.screen.resize(lines, columns)
        self.process.setwinsize(lines, columns)

    def hang_up(self) -> int | None:
        """Closes the terminal as closing its window does, and returns the exit status."""
        with open(os.devnull, "rb") as nothing:
            # This closes our end, and leaves pexpect a descriptor to close later.
            os.dup2(nothing.fileno(), self.process.child_fd)
        return self.process.wait()

    def finish(self) -> int | None:
        """Waits for the end, and returns the exit status."""
        self.process.expect(pexpect.EOF)
        self.output += self.process.before or b""
        self.process.close()
        return self.process.exitstatus
