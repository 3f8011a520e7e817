"""The corpus kernels as clang compiles them, on the emulator."""

import pytest

import gpudsl
from tests.against.amd_objects import hip_code_object
from tests.against.kernel_runs import corpus, wrong_outputs
from tests.reference import shared, sweep

pytestmark = [pytest.mark.llvm, pytest.mark.shared]

CPUS = ["gfx900", "gfx90a", "gfx942", "gfx950", "gfx1030", "gfx1100", "gfx1100/64", "gfx1201"]
CASES = [(cpu, level) for cpu in CPUS for level in ("-O2", "-O0")]
CASES += [(cpu, "-O2") for cpu in ("gfx803", "gfx1010", "gfx1151", "gfx1201/64")]


def compiled(cpu, *options):
    folder = shared("corpus/kernels/src")
    sources = [(folder / f"{spec['entry']}.cu").read_text() for spec, _, _ in corpus()]
    body = "".join(sources).replace('#include "prelude.h"', "")
    return hip_code_object(cpu, '#include "prelude.h"\n' + body, f"-I{folder}", *options)


@pytest.mark.parametrize(("cpu", "level"), sweep(CASES, [("gfx942", "-O2")]))
def test_kernels_give_what_their_source_gave_on_a_cpu(bundled, cpu, level):
    name, _, wide = cpu.partition("/")
    code = compiled(name, level, *["-mwavefrontsize64"] * bool(wide))
    assert wrong_outputs(gpudsl.Emulator(bundled("gcn", name), name), lambda _: code) == []


@pytest.mark.exhaustive
def test_their_assembly_runs_as_text(bundled):
    text = compiled("gfx1100", "-O2", "-S").decode()
    gpu = gpudsl.Emulator(bundled("gcn", "gfx1100"), "gfx1100")
    assert wrong_outputs(gpu, lambda _: text) == []
