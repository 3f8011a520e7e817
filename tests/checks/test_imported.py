"""The rules find the faults that LLVM's own targets ship with."""

import pytest

from tests.reference import shared

pytestmark = pytest.mark.shared


def test_r600_prints_a_result_without_its_dollar(cli, tmp_path):
    assert cli("import", shared("corpus/tablegen/r600-19.json.xz"), "-o", tmp_path).status == 0
    heads = [
        line for line in cli("check", tmp_path / "r600.json").err.splitlines() if "error[" in line
    ]
    assert [line.partition(" error")[0] for line in heads if "`dst1`" in line] == [
        "R600Instructions.td:370:1:",
        "R600Instructions.td:376:1:",
    ]
    assert any("`OQAP` is both OQBP and OQAP" in line for line in heads)
    assert len(heads) < 10
