"""Estimates of straight-line ALU blocks are within a tenth of llvm-mca's."""

import json
import os
import random
import re
import subprocess

import pytest

import gpudsl
from gpudsl.timing import Estimator
from tests.reference import ROOT, sweep, tool
from tests.timing.compiled import compiled, gcn_with, sources

pytestmark = pytest.mark.llvm

_NOT_ALU = "load|buffer|wait|nop|delay|clause|c?branch|barrier|endpgm|sendmsg|[sg]etreg|\\w+pc_"
_ALU_RUN = re.compile(rf"(?m)(?:^\t[sv]_(?!{_NOT_ALU}|s?w?mf?ma)[^@\n]*\n){{3,}}")


def cycles_by_mca(blocks, iterations, *options, env=None):
    text = "".join(f"# LLVM-MCA-BEGIN\n{block}# LLVM-MCA-END\n" for block in blocks)
    command = [tool("llvm-mca-22"), *options, f"-iterations={iterations}", "--json"]
    command += ["--all-views=false", "--summary-view"]
    done = subprocess.run(command, input=text, capture_output=True, text=True, env=env)
    assert done.returncode == 0, done.stderr[:2000]
    return [each["SummaryView"]["TotalCycles"] for each in json.loads(done.stdout)["CodeRegions"]]


def compare(estimator, blocks, iterations, theirs):
    ours = [estimator.estimate(block, iterations=iterations)[0].cycles for block in blocks]
    rows = list(zip(ours, theirs, blocks, strict=True))
    print(f"{len(rows)} blocks, {sum(a == b for a, b, _ in rows)} equal,", end=" ")
    print(f"at worst {max(abs(a - b) / b for a, b, _ in rows):.1%} apart")
    assert [row for row in rows if abs(row[0] - row[1]) > 0.1 * row[1]][:3] == []


@pytest.mark.shared
@pytest.mark.parametrize(
    ("cpu", "iterations"),
    sweep(
        [(cpu, n) for cpu in ("gfx900", "gfx942", "gfx1100", "gfx1201") for n in (1, 10)],
        quick=[("gfx1201", 1)],
    ),
)
def test_the_blocks_of_compiled_kernels(bundled, cpu, iterations):
    texts = (
        re.sub(r"(?m)^(\s*;|\ts_delay_alu).*\n", "", compiled(s, cpu, "O2")) for s in sources()
    )
    blocks = list(dict.fromkeys(block for text in texts for block in _ALU_RUN.findall(text)))
    assert len(blocks) > 100
    theirs = cycles_by_mca(blocks, iterations, "-mtriple=amdgcn", f"-mcpu={cpu}")
    compare(Estimator(gcn_with(bundled, cpu), cpu), blocks, iterations, theirs)


def random_block(rng):
    shapes = dict.fromkeys("add sub and xor shl slt mul mulhu fadd fmul fdiv flt".split(), 3)  # noqa: SIM905
    shapes |= {"clz": 2, "fsqrt": 2, "itof": 2, "ftoi": 2, "fma": 4, "sel": 4}
    names = rng.choices(list(shapes), k=rng.randint(3, 40))
    registers = [f"r{n}" for n in range(1, rng.choice([4, 8, 13]))]
    return "".join(
        f"{name} {', '.join(rng.choices(registers, k=shapes[name]))}\n" for name in names
    )


@pytest.mark.exhaustive
def test_minigpus_own_back_end_gives_llvm_mca_its_model(cli, tmp_path):
    minigpu = ROOT / "defs/examples/minigpu"
    library = os.environ.get("MINIGPU_LIBRARY")
    if not library:
        assert cli("build", minigpu, "-o", tmp_path, "--format", "llvm-backend").status == 0
        compiler = f"-DCMAKE_CXX_COMPILER={tool('clang++-22')}"
        build, library = tmp_path / "build", tmp_path / "build/libminigpu.so"
        subprocess.run([tool("cmake"), "-S", tmp_path, "-B", build, compiler], check=True)
        subprocess.run([tool("cmake"), "--build", build], check=True)
    rng, env = random.Random(1), os.environ | {"LD_PRELOAD": str(library)}
    blocks = [random_block(rng) for _ in range(200)]
    for iterations in (1, 10):
        theirs = cycles_by_mca(blocks, iterations, "-march=minigpu", "-mcpu=mini1", env=env)
        compare(Estimator(gpudsl.load(minigpu)), blocks, iterations, theirs)
