"""ELF objects against llvm-objdump, and directives against llvm-mc."""

import random
import re

import pytest

import gpudsl
from gpudsl.mc.disasm.listing import Lister
from gpudsl.platform import read_elf
from tests.against.amd_objects import llvm_object, run, section
from tests.reference import shared, tool


@pytest.mark.shared
@pytest.mark.llvm
@pytest.mark.exhaustive
def test_objects_disassemble_as_objdump_has_them_and_assemble_again(bundled, tmp_path):
    cpu = "gfx900"
    kernels = sorted(shared(f"corpus/kernels/{cpu}").glob("*.s"))
    assert len(kernels) == 20
    model = bundled("gcn", "gfx900")
    assembler = gpudsl.Assembler(model, cpu)
    for path in kernels:
        (tmp_path / "k.o").write_bytes(data := llvm_object(cpu, path.read_text()))
        dump = run(tool("llvm-objdump-22"), "-dz", tmp_path / "k.o", text=True)
        wanted = re.findall(r"^[0-9a-f]+ <(.*)>:$|^(\t.*?) *//", dump, re.MULTILINE)
        ours = list(Lister(model, path.name, cpu, "").lines(data, binary=True))
        assert ours == [line or f"{label}:" for label, line in wanted], path.name
        assert assembler.assemble("\n".join(ours)) == section(data)


@pytest.mark.llvm
def test_disasm_takes_the_processor_from_the_object(cli, tmp_path):
    (path := tmp_path / "k.o").write_bytes(llvm_object("gfx1100", ".globl f\nf: s_endpgm"))
    assert cli("disasm", "gcn", path) == (0, "f:\n\ts_endpgm\n", "")


@pytest.mark.llvm
def test_a_damaged_object_is_read_or_is_an_error():
    data, rng, refused = llvm_object("gfx900", "f: s_nop 0\ng: s_endpgm"), random.Random(0), 0
    for _ in range(300):
        damaged = bytearray(data[: rng.choice([len(data), rng.randrange(4, len(data))])])
        damaged[rng.randrange(len(damaged))] = rng.choice([0, 1, 0x7F, 0xFF])
        try:
            read_elf(bytes(damaged))
        except gpudsl.Error:
            refused += 1
    assert 0 < refused < 300


FILE = r"""
.set n, 3
m = n * 2
start: s_mov_b32 s0, m
    .long later
    s_add_u32 s0, s0, end - start
    s_add_u32 s0, s0, outside@rel32@lo+4
1:  s_cbranch_scc0 1f
    s_branch 1b
1:  v_mov_b32 v[n+1], -n
.quad 1 < 2, 1 + 2 << 3, 1 | 2 + 1, -7 / 2, -7 % 2, -8 >> 1, 'a', 1 == 1 && 2, !5, ~0 ^ 6 & 3, 5 ! 1
.short 0b101, 017, 0xFFFF, -1
.fill 2, 8, 0x12345678
.fill 3, 1, 7
.asciz "a;\tb\x41\101"
.balign 4, 0xee
.p2align 5
.double 0.1
.float -2.5
.sleb128 -129
.uleb128 624485
.byte 1
.org 256, 9
.long . - start, . - start
end:
.set later, 2
"""


@pytest.mark.llvm
def test_directives_and_expressions_as_llvm_mc(bundled):
    wanted = section(llvm_object("gfx900", FILE))
    assert (
        gpudsl.Assembler(bundled("gcn", "gfx900"), "gfx900").translate(FILE).data.hex()
        == wanted.hex()
    )


@pytest.mark.llvm
@pytest.mark.parametrize(
    "text",
    [
        ".p2align 4, 0",
        ".balign 16, 0x0, 12",
        ".p2align 4,,12",
        ".float inf, -inf, +Infinity, nan, -NaN\n.double -inf, nan",
        '.ascii "ab" "cd", "e"',
        ".dc.b 1, 2\n.dc.w 3\n.dc.l -4",
        ".GLOBL x\n.line 3\nx: # remark",
    ],
)
def test_rarer_directives_give_llvms_bytes(bundled, text):
    model, source = bundled("gcn", "gfx900"), f"s_nop 1\n{text}\n"
    code = section(llvm_object("gfx900", source))
    assert gpudsl.Assembler(model, "gfx900").assemble(source) == code


@pytest.mark.llvm
@pytest.mark.parametrize("triple", ["amdgcn--", "amdgcn-amd-amdpal"])
def test_clangs_output_for_other_runtimes_assembles(bundled, triple):
    options = ["-target", triple, "-mcpu=gfx900", "-nogpulib", "-cl-no-stdinc", "-O2", "-xcl"]
    command = [tool("clang-22"), *options, "-", "-o", "-"]
    source, model = b"kernel void k(global int *p) { p[1] = p[0] * 3; }", bundled("gcn", "gfx900")
    code = section(run(*command, "-c", input=source))
    text = run(*command, "-S", input=source).decode()
    assert gpudsl.Assembler(model, "gfx900").assemble(text) == code
