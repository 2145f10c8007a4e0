"""Makes the pictures in docs/ from the real program. Usage: pictures.py PROGRAM"""

import html
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import pyte

from terminal import Terminal

ROOT = Path(__file__).resolve().parent.parent
WIDTH, HEIGHT, MARGIN = 9, 20, 12
# pyte gives the 16 basic colours by their usual values.
COLOURS = {
    "000000": "#111111",
    "00ff00": "#8fe08f",
    "00ffff": "#9fe3ec",
    "ffff00": "#f5e27a",
    "cd0000": "#e5484d",
}


def svg(screen: pyte.Screen, ink: str = "#e6e6e6", paper: str = "#1c1e26") -> str:
    shapes = []
    for row in range(screen.lines):
        for col, cell in sorted(screen.buffer[row].items()):
            front, back = COLOURS.get(cell.fg, ink), COLOURS.get(cell.bg, paper)
            front, back = (back, front) if cell.reverse else (front, back)
            x, y = MARGIN + col * WIDTH, MARGIN + row * HEIGHT
            if back != paper:
                shapes.append(f'<rect x="{x}" y="{y}" width="{WIDTH}" height="{HEIGHT}" fill="{back}"/>')
            if cell.data.strip():
                looks = {
                    'font-weight="bold"': cell.bold,
                    'opacity=".45"': cell.blink,
                    'text-decoration="underline"': cell.underscore,
                }
                style = " ".join([f'fill="{front}"', *(look for look, is_on in looks.items() if is_on)])
                shapes.append(f'<text x="{x}" y="{y + 15}" {style}>{html.escape(cell.data)}</text>')
    width, height = screen.columns * WIDTH + 2 * MARGIN, screen.lines * HEIGHT + 2 * MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-size="15" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" shape-rendering="crispEdges">\n'
        f'<rect width="100%" height="100%" rx="8" fill="{paper}"/>\n' + "\n".join(shapes) + "\n</svg>\n"
    )


def hunt(program: str) -> str:
    """A past daily, after two digs where the hints point."""
    digs: list[str] = []
    with tempfile.TemporaryDirectory() as home:
        daily = [program, "daily", "--date", "2026-01-01"]
        game = Terminal(daily, Path(home))
        game.wait_for("Moves 0")
        for move in range(1, 3):
            # The hints are asked for in another game, since each costs a move.
            advice = [*daily, "--json", "--moves", " ".join([*digs, "hint"])]
            environment = {**os.environ, "CROSSHUNT_HOME": f"{home}/{move}"}
            digs.append(json.loads(subprocess.check_output(advice, env=environment).splitlines()[-1])["hint"])
            game.send(f"{digs[-1]}\r", then=f"Moves {move}")
        while game.read(0.2):
            pass
        return svg(game.screen)


def deduce(program: str) -> str:
    """A past daily, with its first word placed and its second in pencil, both where the hints say."""
    daily = [program, "daily", "--rules", "deduce", "--date", "2026-01-04"]
    with tempfile.TemporaryDirectory() as home:

        def play(folder: str, moves: str) -> dict[str, Any]:
            environment = {**os.environ, "CROSSHUNT_HOME": f"{home}/{folder}"}
            states = subprocess.check_output([*daily, "--json", "--moves", moves], env=environment)
            return dict(json.loads(states.splitlines()[-1]))

        # The words are found in another game, by digging where the hints point.
        for verb in ["place", "pencil"]:
            while not (place := play("helped", "hint")["hint"].get("place")):
                pass
            squares = play("helped", "")["hint"]["squares"]
            mask = play("helped", " ".join(squares))["mask"]
            word = "".join(mask[int(row, 36) - 1][int(col, 36) - 1] for row, col in squares)
            play("shown", f"{verb} {place['square']} {place['direction']} {word}")
        game = Terminal(daily, Path(home) / "shown")
        game.wait_for("Slips 0")
        while game.read(0.2):
            pass
        return svg(game.screen)


def main() -> None:
    program = sys.argv[1]
    (ROOT / "docs/deduce.svg").write_text(deduce(program))
    (ROOT / "docs/hunt.svg").write_text(hunt(program))
    words = ROOT / "bench/layouts/lists/states.txt"
    options = ["--seed", "1", "--key", "only", "--force", "-o", str(ROOT / "docs/states.svg")]
    subprocess.run([program, "make", str(words), *options], check=True)


if __name__ == "__main__":
    main()
