"""The release archive and the packages, and the commands that the documentation shows."""

import os
import re
import shutil
import subprocess
import sys
import tarfile

import pytest
from support import PROGRAM, ROOT, TARGET, need, published, run

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
# These run this very test, or serve until stopped, or take many minutes by design.
NOT_RUN = ("scripts/test", "scripts/web", "scripts/lint", ".ci/run", "cargo test")


@pytest.fixture
def shell(tmp_path):
    """Runs a line as a reader would: cargo and scripts in the checkout, the rest where files may be left."""
    shutil.copy(ROOT / "examples/words.csv", tmp_path)
    for name, folder in {
        "examples": ROOT / "examples",
        "bindings": ROOT / "bindings",
        "target": TARGET,
    }.items():
        (tmp_path / name).symlink_to(folder)
    environment = os.environ | {
        "PATH": f"{PROGRAM.parent}{os.pathsep}{os.environ['PATH']}",
        "CROSSHUNT_HOME": str(tmp_path / "home"),
        "CARGO_INSTALL_ROOT": str(tmp_path),
    }

    def shell(line):
        if line.startswith("c++"):
            need("c++")
        folder = ROOT if line.startswith(("cargo", "scripts/")) else tmp_path
        # One move for a game that asks, so that there is something to resume.
        return run(need("bash"), "-ec", line, cwd=folder, env=environment, input="11\n")

    return shell


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_commands_and_links_on_a_page_work(page, shell, tmp_path):
    for line in "".join(blocks(page, "sh")).splitlines():
        if not line.startswith(NOT_RUN):
            shell(line)
    for session in blocks(page, "console"):
        command, output = session.removeprefix("$ ").split("\n", 1)
        assert shell(command) == output
    for program in blocks(page, "python"):
        run(sys.executable, "-c", program, cwd=tmp_path)
    for link in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text()):
        assert (page.parent / link).exists(), link


def test_each_command_has_an_example_that_works(shell):
    commands = re.findall(r"^  (\w+)  ", shell("crosshunt --help"), re.MULTILINE)
    assert {"play", "make"} < set(commands)
    for command in commands[: commands.index("help")]:
        example = shell(f"crosshunt {command} --help").split("Example:")[1].strip()
        assert example.startswith(f"crosshunt {command}")
        shell(example)


@pytest.mark.parametrize("crate", ["", "-core", "-files", "-fill", "-formats", "-maker", "-paper", "-play"])
def test_each_package_has_its_readme_and_licences(crate):
    command = ["cargo", "package", "--locked", "--allow-dirty", "--list", "-p", f"crosshunt{crate}"]
    files = run(*command, cwd=ROOT).split()
    assert {"README.md", "LICENSE-MIT", "LICENSE-APACHE"} <= set(files)


def test_each_part_of_the_archive_runs_a_game_outside_the_checkout(tmp_path, monkeypatch):
    with tarfile.open(ROOT / run(ROOT / "scripts/dist").strip()) as archive:
        archive.extractall(tmp_path, filter="data")
    (folder,) = tmp_path.iterdir()
    monkeypatch.chdir(folder)
    for name in ("man/crosshunt.1", "man/crosshunt-make.1", "completions/crosshunt.bash", "LICENSE-FONT"):
        assert (folder / name).stat().st_size > 100
    assert list(folder.glob("app/assets/*.wasm")) and "Crosshunt" in (folder / "app/index.html").read_text()
    assert "ratatui" in (folder / "LICENSE-DEPENDENCIES").read_text()
    assert run("bin/crosshunt", "play", "--dialect", "cpp", "--moves", "") == published("class-empty")

    run(sys.executable, "-m", "venv", "fresh")
    run("fresh/bin/pip", "install", *folder.glob("bindings/python/*.whl"))
    licences = {path.name for path in folder.glob("fresh/**/crosshunt-*.dist-info/licenses/**/LICENSE-*")}
    assert licences == {path.name for path in folder.glob("LICENSE-*")}
    assert run("fresh/bin/python", "examples/classic.py") == published("board-20x26")
    run(
        "fresh/bin/python",
        "-c",
        "import crosshunt; crosshunt.make('examples/words.csv').puzzle.save('a.pdf')",
    )
    assert (folder / "a.pdf").read_bytes().startswith(b"%PDF")
    assert run("fresh/bin/crosshunt", "play", "--dialect", "cpp", "--moves", "") == published("class-empty")

    run(need("cmake"), "-S", "examples", "-B", "build")
    run("cmake", "--build", "build")
    assert subprocess.check_output("build/classic", text=True) == published("board-35x35")
