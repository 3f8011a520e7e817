"""Kernel descriptors, Mesa's headers and AMD's symbols against llvm-mc, on every processor."""

import random
import re

import pytest

import gpudsl
from gpudsl.mc import to_source
from gpudsl_gcn.platform import descriptor, kernel_header
from gpudsl_gcn.platform.isa import NAMES, Isa
from tests.against.amd_objects import contents, llvm_object, section, try_llvm_object
from tests.reference import sweep

pytestmark = pytest.mark.llvm

CPUS = [name for name in NAMES.values() if name not in ("gfx940", "gfx941")]
SYMBOLS = """
.long .amdgcn.gfx_generation_number, .amdgcn.gfx_generation_minor, .amdgcn.gfx_generation_stepping
.long extrasgprs(0, 0, 0), extrasgprs(1, 0, 0), extrasgprs(0, 1, 0), extrasgprs(0, 0, 1)
.long totalnumvgprs(3, 5), totalnumvgprs(0, 5)
"""
COUNTS = {
    "next_free_vgpr": [0, 1, 4, 5, 8, 9, 17, 100, 256, 257, 512, 513, 1024, 1025],
    "next_free_sgpr": [
        0,
        1,
        2,
        3,
        4,
        5,
        8,
        9,
        11,
        30,
        90,
        91,
        96,
        97,
        100,
        101,
        102,
        103,
        104,
        106,
    ],
    "accum_offset": [0, 4, 4, 4, 4, 6, 8, 256],
}


def kernel(values):
    fields = "".join(f".amdhsa_{name} {value}\n" for name, value in values.items())
    return f".globl k\nk:\n.rodata\n.amdhsa_kernel k\n{fields}.end_amdhsa_kernel\n"


def drawn(isa, rng):
    """Mostly a kernel that the processor can have, and now and then one that it cannot."""
    own = descriptor.fields_of(isa)
    values = {name: rng.choice(choices) for name, choices in COUNTS.items() if name in own}
    for field in descriptor.FIELDS:
        if field.name not in values and rng.random() < (0.2 if field.name in own else 0.01):
            most = (1 << field.width) - 1
            values[field.name] = rng.choice([0, 1, most, rng.randint(0, most)] * 12 + [most + 1])
    if "shared_vgpr_count" in values:  # llvm-mc checks it only against a size that is stated
        values.setdefault("wavefront_size32", rng.randint(0, 1))
    if "wavefront_size32" in values and (isa.major, isa.minor) == (12, 5):
        values["wavefront_size32"] = 1  # llvm-mc takes 0, though these have no wave of 64
    return values


def ours(assembler, source):
    try:
        return assembler.translate(source, format="object").data
    except gpudsl.Error:
        return None


def check_descriptors(model, cpu, count):
    assembler, rng = gpudsl.Assembler(model, cpu), random.Random(cpu)
    isa, taken = Isa.of(model.processor(cpu).elf_flags), 0
    assert contents(ours(assembler, SYMBOLS)) == contents(llvm_object(cpu, SYMBOLS))
    for _ in range(count):
        source = kernel(drawn(isa, rng))
        made, theirs = ours(assembler, source), try_llvm_object(cpu, source)
        assert (made and contents(made)) == (theirs and contents(theirs)), source
        if made:
            taken += 1
            assert ".amdhsa_kernel k" in (listing := to_source(model, made)), source
            assert section(ours(assembler, listing), ".rodata") == section(made, ".rodata")
    assert 0 < taken < count


@pytest.mark.parametrize("cpu", sweep(CPUS, quick=["gfx942", "gfx1100"]))
def test_descriptors_are_taken_and_refused_as_by_llvm_mc(bundled, cpu):
    check_descriptors(bundled("gcn", cpu), cpu, 30)


@pytest.mark.parametrize(
    ("target", "features"),
    [("gfx942:xnack-", "-xnack"), ("gfx942:sramecc+:xnack+", "+sramecc,+xnack"), ("gfx942", "")],
)
def test_the_target_id_sets_the_flags(bundled, target, features):
    fields = {"next_free_vgpr": 4, "next_free_sgpr": 4, "accum_offset": 4}
    source = f'.amdgcn_target "amdgcn-amd-amdhsa--{target}"\n{kernel(fields)}'
    made = ours(gpudsl.Assembler(bundled("gcn", "gfx942")), source)
    assert contents(made) == contents(llvm_object("gfx942", source, f"-mattr={features}"))
    assert f'--{target}"' in to_source(bundled("gcn", "gfx942"), made)


@pytest.mark.parametrize("field_name", ["name", "old_name"])
def test_each_field_of_mesas_header(bundled, field_name):
    rng, lines = random.Random(0), []
    for field in kernel_header.FIELDS:
        if not re.search("wavefront_size|wgp|mem_ordered|fwd", field.name):
            name = getattr(field, field_name) or field.name
            lines.append(f"{name} = {rng.randrange(1, 1 << min(field.width, 31))}")
    source = ".amdgpu_hsa_kernel k\nk: .amd_kernel_code_t\n" + "\n".join(lines)
    source += "\n.end_amd_kernel_code_t\n"
    made = ours(gpudsl.Assembler(bundled("gcn", "gfx900")), source)
    assert contents(made) == contents(llvm_object("gfx900", source, triple="amdgcn-mesa-mesa3d"))
