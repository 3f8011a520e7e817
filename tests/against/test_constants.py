"""Every way of writing a number, in every type of operand, against llvm-mc."""

import re
import subprocess

import pytest

import gpudsl
from tests.reference import tool

NUMBERS = [
    "1.0", "1.5", "-4.0", "0.0", "-0.0", "0.15915494", "0.15915494309189532", "1e-7", "1e-40",
    "70000.0", "0x1.8p1", "64", "65", "-16", "-17", "-32769", "0x3c00", "0xfff0", "0xffff",
    "0x10000", "0x3c003c00", "0x3f800000", "0x3ff00000", "0xffff0000", "0xffffffff", "0x100000000",
    "0x3ff0000000000000", "0xffffffffffffffff", "lit(1)", "lit(1.0)", "lit(-1)", "neg(1)",
    "neg(1.0)", "abs(-1)", "-|1.0|", "-abs(2.0)", "neg(abs(1.5))", "neg(0x1234)", "neg(lit(1.0))",
]  # fmt: skip
LINES = {
    "gfx900": [
        "v_add_f16 v0, {}, v1", "v_add_u16 v0, {}, v1", "v_add_f32 v0, {}, v1",
        "v_add_f32_e64 v0, {}, v1", "v_and_b32 v0, {}, v1", "v_fract_f64 v[0:1], {}",
        "s_mov_b64 s[0:1], {}", "v_pk_add_f16 v0, {}, v1", "v_madak_f32 v0, v1, v2, {}",
        "v_madak_f16 v0, v1, v2, {}",
    ],
    "gfx1100": [
        "v_add_f32_e64 v0, {}, v1", "v_add_f64 v[0:1], {}, v[2:3]", "v_pk_add_f16 v0, {}, v1",
        "v_pk_add_u16 v0, {}, v1", "v_add_nc_u16 v0.l, {}, v1.l", "v_lshlrev_b64 v[0:1], 1, {}",
    ],
}  # fmt: skip

# llvm-mc drops a lit() where no literal may be, checks an f32 literal against the range of f16,
# and has no neg() of an f64 literal that is written as an integer.
DELIBERATE = re.compile(r"^v_(add_f32_e64|pk_add_f16) .*lit\(|_u16 .*(70000.0|1e-7)|_f64 .*neg\(0x")


def llvm_bytes(cpu, lines):
    """Each line's bytes, or None where it is refused."""
    command = [tool("llvm-mc-22"), "-triple=amdgcn", f"-mcpu={cpu}", "--show-encoding"]
    done = subprocess.run(
        command, input="\n".join(lines), text=True, capture_output=True, timeout=60
    )
    refused = {int(number) for number in re.findall(r":(\d+):\d+: error", done.stderr)}
    codes = iter(re.findall(r"encoding: \[(.*)\]", done.stdout))
    return [
        None if number in refused else re.sub("0x|,", "", next(codes))
        for number in range(1, len(lines) + 1)
    ]


@pytest.mark.llvm
@pytest.mark.parametrize("cpu", LINES)
def test_numbers_encode_as_llvm_mc_has_them(bundled, cpu):
    assembler = gpudsl.Assembler(bundled("gcn", cpu), cpu)
    lines = [line.format(number) for line in LINES[cpu] for number in NUMBERS]
    wrong = []
    for line, wanted in zip(lines, llvm_bytes(cpu, lines), strict=True):
        try:
            ours = assembler.translate(line).data.hex()
        except gpudsl.Error:
            ours = None
        if ours != wanted and not (DELIBERATE.search(line) and None in (ours, wanted)):
            wrong.append(f"{line}: {ours}, not {wanted}")
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize(
    ("line", "said"),
    [("v_fract_f64 v[0:1], 0.1", "high 32 bits"), ("v_add_u16 v0, 1.5, v1", "low 16 bits")],
)
def test_a_float_that_loses_bits_warns(bundled, line, said):
    (warning,) = gpudsl.Assembler(bundled("gcn", "gfx900")).translate(line).warnings
    assert warning.code == "asm-inexact" and said in warning.message
