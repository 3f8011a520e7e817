"""The linter's rules agree with what clang and llc insert."""

import re
import subprocess
from collections import Counter

import pytest

from gpudsl.timing import Linter
from tests.reference import sweep, tool
from tests.timing.compiled import PROCESSORS, WAIT, compiled, deletions, gcn_with, sources
from tests.timing.hazard_pairs import GCN_PAIRS, GFX10_RUNS, RDNA_RUNS, machine_ir, matrix_pairs

pytestmark = [
    pytest.mark.llvm,
    pytest.mark.shared,
    pytest.mark.filterwarnings("ignore::gpudsl.AssemblyWarning"),
]


@pytest.fixture
def linter(bundled, cpu):
    return Linter(gcn_with(bundled, cpu), cpu)


def errors(linter, code):
    return [each.message for each in linter.lint(code) if each.severity == "error"]


def mended_by_llc(cpu, runs):
    """Each run as text, with what llc's hazard recognizer puts in it."""
    options = ["-x", "mir", "-mtriple=amdgcn", f"-mcpu={cpu}", "-start-before=post-RA-hazard-rec"]
    options += ["-mattr=-xnack", "-amdgpu-enable-delay-alu=0", "-o", "-"]
    done = subprocess.run(
        [tool("llc-22"), *options], input=machine_ir(runs), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[:2000]
    found = re.findall(r"(?ms)^; %bb.0:\n(.*?\ts_endpgm\n)", done.stdout)
    assert len(found) == len(runs)
    return found


def wait_states(text):
    return sum(int(count) + 1 for count in re.findall(r"s_nop (\d+)", text))


@pytest.mark.parametrize(
    "cpu",
    sweep(
        ["gfx600", "gfx700", "gfx803", "gfx900", "gfx908", "gfx90a", "gfx942", "gfx950"],
        quick=["gfx900", "gfx942"],
    ),
)
def test_pairs_get_as_many_wait_states_as_in_llc(linter, cpu):
    pairs = [pair for pair in GCN_PAIRS if cpu >= "gfx8" or "_dpp" not in pair[1]]
    pairs += matrix_pairs(cpu) if cpu > "gfx906" else ()
    unlike = []
    for theirs in mended_by_llc(cpu, pairs):
        bare = WAIT.sub("", theirs)
        findings = [each for each in linter.lint(bare) if each.code == "wait-states"]
        if wait_states(" ".join(each.hint for each in findings)) != wait_states(theirs):
            unlike.append((theirs, [each.message for each in findings]))
    assert unlike == []


@pytest.mark.parametrize("cpu", sweep(["gfx1010", "gfx1030", "gfx1100", "gfx1150"], ["gfx1100"]))
def test_rdna_has_a_hazard_where_llc_mends_one(linter, cpu):
    runs = RDNA_RUNS + GFX10_RUNS * (cpu < "gfx11")
    for run, theirs in zip(runs, mended_by_llc(cpu, runs), strict=True):
        lines = theirs.splitlines(keepends=True)
        is_mended = len(lines) > len(run) + 1
        bare = "".join(lines[: len(run) - 1] + lines[-2:])
        assert errors(linter, theirs) == [], theirs
        assert bool(errors(linter, bare)) == is_mended, theirs
        assert errors(linter, linter.insert_waits(bare)) == [], theirs


BUILDS = [(cpu, level) for cpu in PROCESSORS for level in ("O0", "O2")]


@pytest.mark.parametrize(("cpu", "level"), sweep(BUILDS, quick=[("gfx1201", "O2")]))
def test_clangs_code_has_no_error_and_its_waits_are_put_back_with_no_more(linter, cpu, level):
    for source in sources():
        theirs = compiled(source, cpu, level)
        assert errors(linter, theirs) == [], source.name
        ours = linter.insert_waits(WAIT.sub("", theirs))
        assert linter.lint(ours) == [], source.name
        assert len(WAIT.findall(ours)) <= len(WAIT.findall(theirs)), source.name


@pytest.mark.exhaustive
@pytest.mark.parametrize("cpu", ["gfx1100", "gfx1201"])
def test_clangs_code_for_64_lanes_has_no_error(linter, cpu):
    for source in (source for source in sources() if source.stem != "matrix"):
        assert errors(linter, compiled(source, cpu, "O2", "-mwavefrontsize64")) == [], source.name


@pytest.mark.parametrize(("cpu", "level"), sweep(BUILDS, quick=[("gfx1201", "O2")]))
def test_a_deleted_wait_is_reported(linter, cpu, level):
    """But for those of fences, and the two kinds of needless NOP that docs/lint.md explains."""
    found = Counter()
    for source in sources():
        found.update(each.verdict for each in deletions(linter, compiled(source, cpu, level)))
    needless = found["spill"] + found["packed"] if cpu in ("gfx942", "gfx950") else 0
    assert found["reported"] >= 0.9 * (found.total() - found["fence"] - needless), found
