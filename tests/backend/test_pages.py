"""The manual's examples that need the library. They run with the one that is built already."""

import shutil

import pytest

from tests.reference import ROOT
from tests.test_docs import BLOCK, FILE, run_console

pytestmark = pytest.mark.llvm


@pytest.mark.parametrize("page", ["backend.md", "tutorial.md"])
def test_examples_run(toolchain, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "defs" / "examples", tmp_path / "defs" / "examples")
    (tmp_path / "out" / "build").mkdir(parents=True)
    shutil.copy(toolchain("minigpu").library, tmp_path / "out" / "build")
    blocks = BLOCK.findall((ROOT / "docs" / page).read_text(encoding="utf-8"))
    assert "shell" in dict(blocks)
    for language, block in blocks:
        if language == "c" and (named := FILE.match(block)):
            (tmp_path / named[1]).write_text(block, encoding="utf-8")
        elif language == "shell":
            run_console(
                block.replace("$ cmake ", "$ true || cmake ").replace("&& cmake", "|| cmake")
            )
        elif language == "py":
            exec(compile(block, page, "exec", dont_inherit=True), {})
