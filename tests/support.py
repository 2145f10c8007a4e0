"""What the tests across languages share. scripts/test builds what they run."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
PROGRAM = TARGET / "debug/crosshunt"
DATA = ROOT / "crates/cli/tests/data"


def need(program):
    """The path of a system program. Without it the test is skipped, or under CI it fails."""
    if path := shutil.which(program):
        return path
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{program} is not installed")


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def published(name):
    return (DATA / f"classic/{name}.out").read_text()


def compile_cpp(source, folder, standard="c++11"):
    program = folder / "program"
    warnings = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]
    sanitizers = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    inputs = ["-I", ROOT / "bindings/cpp/include", ROOT / source, TARGET / "release/libcrosshunt_c.a"]
    run(need("c++"), f"-std={standard}", *warnings, *sanitizers, *inputs, "-pthread", "-ldl", "-o", program)
    return program
