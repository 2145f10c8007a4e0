import pytest
from support import ROOT, TARGET, compile_cpp, need, published, run


@pytest.mark.parametrize("standard", ["c++11", "c++20"])
def test_the_class_passes_its_checks_under_the_sanitizers(standard, tmp_path):
    assert run(compile_cpp("tests/cpp/class.cpp", tmp_path, standard)) == published("class-empty")


def test_the_example_prints_the_published_game(tmp_path):
    assert run(compile_cpp("examples/classic.cpp", tmp_path)) == published("board-35x35")


def test_the_cmake_target_builds_the_example(tmp_path):
    need("c++")
    run(need("cmake"), "-S", ROOT / "examples", "-B", tmp_path, f"-DCROSSHUNT_TARGET_DIR={TARGET}")
    run("cmake", "--build", tmp_path)
    assert run(tmp_path / "classic") == published("board-35x35")
