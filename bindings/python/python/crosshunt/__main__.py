"""The `crosshunt` command, which is also `python -m crosshunt`."""

import signal
import sys

from crosshunt import _engine


def main() -> int:
    """Run the program, and return its exit code."""
    # The program has its own uses for Ctrl-C, and Python's handler would not run until it had ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _engine.run(["crosshunt", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
