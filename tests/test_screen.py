"""The full-screen game, played through a real terminal."""

import json
import os
import re
import signal
import termios

import pytest
from support import DATA, PROGRAM, need, run

from terminal import Terminal

PETS = "Title: Pets\n\n\nCAT#\n##O#\n##Y#\n\n\nA1. It purrs ~ CAT\n\nD2. Plaything ~ TOY\n"
DOWN, LEFT = "\x1b[B", "\x1b[D"
PANICKED = 101
RESTORED = [b"\x1b[?1000l", b"\x1b[?1049l", b"\x1b[?25h"]


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CROSSHUNT_HOME", str(tmp_path / "home"))
    (tmp_path / "pets.xd").write_text(PETS)

    def start(*args, **environment):
        terminal = Terminal([str(PROGRAM), *map(str, args)], tmp_path / "home", **environment)
        terminal.wait_for("? keys")
        return terminal

    return start


def seconds_on_the_clock(game):
    minutes, seconds = re.search(r"(\d+):(\d\d)", game.screen.display[0]).groups()
    return 60 * int(minutes) + int(seconds)


def resumed():
    return json.loads(run(PROGRAM, "resume", "--json", input=""))


def test_classic_is_played_to_its_end_by_arrows_clicks_and_coordinates(start):
    game = start("play", "pets.xd", "--rules", "classic")
    game.send(f"{LEFT} ", then="NO letter FOUND at [2,2]")
    game.send("\x15", then="Moves 0")
    game.send("\x1b[<0;6;4M", then="FOUND 'C' at [1,1]")
    game.send("33\r", then="Finished! Score: 25  Moves: 2  Misses: 0")
    game.send("n", then="Words are hidden")
    game.send("\x03")
    assert game.finish() == 0


def test_a_hunt_is_played_to_its_end_and_its_result_stays_on_the_screen(start):
    game = start("play", "pets.xd", "--rules", "hunt")
    game.send("11\r", then="Plaything (3)")
    game.send("toy\r", then="A perfect game!")
    game.send("q")
    assert game.finish() == 0
    assert b"A perfect game!" in game.output.rpartition(RESTORED[1])[2]


def test_a_crossword_is_solved_over_two_sittings(start):
    game = start("play", DATA / "features.ipuz")
    game.send("stle\teh\tone\x03")
    assert game.finish() == 0
    game = start("play", DATA / "features.ipuz")
    game.send("soup\tsters\tloop\ttea", then="Solved in")


@pytest.mark.parametrize(("before", "after", "row"), [("ca", "t", "CAT#"), ("\tt", "oy", "..T#")])
def test_a_second_sitting_goes_on_in_the_middle_of_a_word(before, after, row, start):
    game = start("play", "pets.xd")
    game.send(f"{before}\x03")
    assert game.finish() == 0
    game = start("resume")
    game.send(after, then="2 to fill")
    game.send("\x03")
    assert game.finish() == 0
    assert resumed()["mask"][0] == row


def test_the_menu_leads_to_the_daily_and_back_to_it(start):
    game = start()
    game.send(f"{DOWN}{DOWN}\r", then="Par")
    game.send("\r", then="Moves 1")
    game.send("\x1b", then="your last unfinished game")
    game.send("8", then="unfinished: 1")
    game.send(" 2", then="Moves 1")


def test_the_menu_leads_through_the_guide_to_the_daily_deduce_and_only_once(start):
    game = start()
    game.send("\r", then="How to play")
    game.send("22 d hen\r26 d tiger\r63 a star\r63 d sun\r", then="A perfect game!")
    game.send("\r\x14", then="Helps 1")
    game.send("\x1b", then="your last unfinished game")
    game.send("\r", then="Helps 1")


def test_the_menu_opens_a_file_and_names_one_that_is_no_puzzle(start, tmp_path):
    (tmp_path / "broken.puz").write_bytes(b"")
    game = start()
    game.send("6", then="pets.xd")
    game.send("\r", then="empty")
    game.send("pe\r", then="It purrs")


@pytest.mark.parametrize("ending", [None, signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_ctrl_c_and_signals_keep_the_moves_and_restore_the_terminal(ending, start):
    game = start("play", "pets.xd")
    game.send("ca", then="3 to fill")
    os.kill(game.process.pid, ending) if ending else game.send("\x03")
    game.wait_for("crosshunt resume")
    assert termios.tcgetattr(game.process.child_fd)[3] & termios.ICANON
    assert game.finish() == 0
    assert all(code in game.output[-200:] for code in RESTORED)
    assert resumed()["mask"][0] == "CA.#"


def test_closing_the_terminal_keeps_the_time_played(start, tmp_path):
    game = start("play", "pets.xd")
    game.send("c", then="4 to fill")
    (save,) = (tmp_path / "home/playing").glob("*.json")
    seconds_at_the_move = json.loads(save.read_text())["seconds"]
    while (shown := seconds_on_the_clock(game)) <= seconds_at_the_move:
        game.read(0.1)
    assert game.hang_up() != PANICKED
    assert json.loads(save.read_text())["seconds"] >= shown


def test_the_menu_says_when_the_saves_cannot_be_read(start, tmp_path):
    (tmp_path / "home").write_text("a file in the way")
    menu = start()
    menu.wait_for("Cannot read the saved games")
    assert "no unfinished game" not in menu.text()


def test_ctrl_z_suspends_and_the_game_comes_back(start, tmp_path):
    shell = Terminal([need("bash"), "--norc"], tmp_path / "home", HISTFILE="")
    shell.send(f"{PROGRAM} play pets.xd\r", then="5 to fill")
    shell.send("c\x1a", then="Stopped")
    assert RESTORED[1] in shell.output
    shell.screen.reset()
    shell.send("fg\r", then="4 to fill")
    shell.send("a", then="3 to fill")
    shell.send("\x03", then="crosshunt resume")


def test_the_screen_follows_the_size_of_the_window(start):
    game = start("play", "pets.xd")
    game.resize(45, 12)
    game.wait_for("needs 50 columns")
    game.resize(120, 40)
    game.wait_for("It purrs")


@pytest.mark.parametrize(("no_color", "has_colour"), [("", True), ("1", False)])
def test_no_color_takes_out_every_colour(no_color, has_colour, start):
    game = start("play", "pets.xd", NO_COLOR=no_color)
    cells = [cell for line in game.screen.buffer.values() for cell in line.values()]
    assert any((cell.fg, cell.bg) != ("default", "default") for cell in cells) == has_colour
    assert any(cell.reverse for cell in cells)
