"""`make` on spreadsheets that other programs wrote, and the searches under Ctrl-C."""

import json
import os
import pty
import signal
import subprocess
import zipfile

import openpyxl
import pyexcel_ods3
import pytest
from support import DATA, PROGRAM, run

ROWS = [
    ["Week 4"],
    [""],
    ["No.", "Clue", "Answer"],
    [1, "Hit it for sweets", "piñata"],
    [2, "Not false", "tapir"],
]


def write_xlsx(path, rows):
    book = openpyxl.Workbook()
    sheet = book.create_sheet("Words")
    for row in rows:
        sheet.append(row)
    sheet["XFD1048576"] = "a stray cell"
    book.save(path)


def write_ods(path, rows):
    pyexcel_ods3.save_data(str(path), {"Words": rows})


@pytest.mark.parametrize(("name", "write"), [("words.xlsx", write_xlsx), ("words.ods", write_ods)])
def test_a_spreadsheet_is_read_from_a_file_or_standard_input(name, write, tmp_path):
    write(tmp_path / name, ROWS)
    command = [PROGRAM, "make", "--json", "--seed", "1"]
    made = json.loads(run(*command, tmp_path / name))
    assert made["title"] == "Week 4"
    assert {e["answer"]: e["clue"] for e in made["entries"]} == {
        "PIÑATA": "Hit it for sweets",
        "TAPIR": "Not false",
    }
    with open(tmp_path / name) as file:
        assert json.loads(run(*command, stdin=file)) == made


def test_a_zip_bomb_is_refused(tmp_path):
    write_xlsx(tmp_path / "bomb.xlsx", ROWS)
    with zipfile.ZipFile(tmp_path / "bomb.xlsx", "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(65 << 20))
    result = subprocess.run([PROGRAM, "make", tmp_path / "bomb.xlsx"], capture_output=True, text=True)
    assert result.returncode == 1 and "64 MiB" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "stage", "words"),
    [(["make", DATA / "wordlists/clean.csv"], b"Ctrl-C", 6), (["fill", "--size", "5x5"], b"Improving", 10)],
)
def test_a_terminal_shows_progress_and_ctrl_c_keeps_the_best_so_far(arguments, stage, words):
    ours, theirs = pty.openpty()
    command = [PROGRAM, *arguments, "--effort", "100000", "--json"]
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, env=environment) as process:
        os.close(theirs)
        shown = b""
        while stage not in shown:
            shown += os.read(ours, 1000)
        process.send_signal(signal.SIGINT)
        assert len(json.load(process.stdout)["entries"]) == words
    assert process.returncode == 0
