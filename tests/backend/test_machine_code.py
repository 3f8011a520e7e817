"""llvm-mc and llvm-objdump, with the library loaded, agree with gpudsl's own tools."""

import random
import re

import pytest

import gpudsl
from gpudsl.platform import read_elf
from tests.backend.toolchain import SUITE, to_ir
from tests.reference import sweep

pytestmark = pytest.mark.llvm

EACH_TARGET = pytest.mark.parametrize(
    "target", sweep(["minigpu", "spry:full", "guarded"], quick=["minigpu"])
)


def random_code(tools, each):
    """Every encoding of every instruction, with random operands. Some are no instruction."""
    model, draw = tools.model, random.Random(1)
    order = "big" if model.dialect.big_endian else "little"
    for row in model.instructions:
        for view in (v for v in (*row.variants[0].views, row.variants[0]) if not v.alias):
            encoding = model.forms[view.form].encoding
            for _ in range(each):
                size = 8 * encoding.size
                word = ~int(encoding.mask, 16)
                for _ in range(draw.choice([1, 1, 2, 5])):  # the more, the fewer bits are set
                    word &= draw.getrandbits(size)
                data = (word | int(view.value, 16)).to_bytes(encoding.size, order)
                yield tools.disassembler.disassemble(data + draw.randbytes(4))[0]


def text_section(data):
    return bytes(read_elf(data).section(".text").data)


def lines_of(output):
    return [line.strip() for line in output.decode().splitlines() if line.strip()]


@EACH_TARGET
def test_both_ways_on_random_instructions(toolchain, target):
    tools = toolchain(target)
    drawn = [inst for inst in random_code(tools, 40) if isinstance(inst, gpudsl.Inst)]
    assert {inst.name for inst in drawn} == set(tools.model.instruction_named)
    listed = "\n".join(" ".join(map(hex, bytes(inst))) for inst in drawn)
    assert lines_of(tools.mc(listed, "--disassemble")) == list(map(str, drawn))
    # An address in the text depends on where its instruction lies.
    placed = tools.disassembler.disassemble(b"".join(map(bytes, drawn)))
    text = "".join(f"{inst}\n" for inst in placed if "-0x" not in str(inst))
    assert text_section(tools.mc(text, "-filetype=obj")) == tools.assembler.assemble(text)


@EACH_TARGET
def test_they_refuse_the_same_lines(toolchain, target):
    """Each number and register of a line is changed in turn for one near a limit."""
    tools, draw, lines = toolchain(target), random.Random(2), []
    limits = [sign * (1 << bits) + by for bits in range(33) for sign in (1, -1) for by in (-1, 0)]
    for inst in random_code(tools, 3):
        text = str(inst)
        for found in re.finditer(r"(?<![\w.])-?\d(?:e[-+]|[\w.])*|(?<=\s[A-Za-z])\d+", text):
            if isinstance(inst, gpudsl.Inst) and inst.target is None:
                for number in draw.sample(limits, 4):
                    number = abs(number) if text[found.start() - 1].isalpha() else number
                    lines.append(f"{text[: found.start()]}{number}{text[found.end() :]}")
    done = tools.mc("\n".join(lines), "-show-encoding", check=False)
    theirs = {int(n) - 1 for n in re.findall(r"<stdin>:(\d+):\d+: error", done.stderr.decode())}
    shown = iter(re.findall(r"encoding: \[(.*)\]", done.stdout.decode()))
    assert 0 < len(theirs) < len(lines)
    for index, line in enumerate(lines):
        try:
            ours = ",".join(f"{byte:#04x}" for byte in tools.assembler.assemble(line))
        except gpudsl.Error:
            ours = None
        assert (None if index in theirs else next(shown)) == ours, line


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (
            "add r1, r2, 32768",
            "1:13: error: 32768 is out of range: it must be from -32768 to 32767",
        ),
        ("or r1, r2, -1", "-1 is out of range: it must be from 0 to 65535"),
        ("beq r1, r2, 2048", "2048 is out of range"),
        ("add r1, r2, 0.0", "expected an integer"),
        ("add r1, r2, r30", "expected a register of GPR"),
        ("ld r1, [r2, 0", "expected `]`"),
        ("divide r1, r2", "no instruction of this name"),
        ("bz r1, far\n.zero 8192\nfar:", "this label is out of range"),
        ("bz r1, elsewhere", "only a linker knows elsewhere"),
        ("shl r1, r1, later\n.set later, 32", "32 is out of range"),
    ],
)
def test_a_refusal_says_why(toolchain, line, message):
    done = toolchain("minigpu").mc(line, "-filetype=obj", check=False)
    assert done.returncode == 1 and message in done.stderr.decode()


def test_text_as_people_type_it(toolchain):
    tools = toolchain("minigpu")
    plain = "add r1, r2, -7\nld r3, [sp, 8]\nmov r1, 12\njmp -4\n"
    typed = (
        "top:\tADD\tr1,r2 , -7 ; a remark\r\n\r\n  ld r3,[ sp,2 * (3+1) ] // another\r\n"
        ".set k, 3\n.macro put x\n mov r1, /* here too */ \\x << 2\n.endm\n put k\njmp top"
    )
    assert text_section(tools.mc(typed, "-filetype=obj")) == tools.assembler.assemble(plain)


@EACH_TARGET
def test_the_compilers_text_is_its_object(toolchain, target):
    tools = toolchain(target)
    ir = to_ir(SUITE["memory"].read_text() + SUITE["calls"].read_text(), 2)
    text, direct = tools.llc(ir, 2, "asm").decode(), tools.llc(ir, 2)

    def contents(data):
        section = read_elf(data).section(".text")
        return section.data, [
            (r.offset, r.type, r.symbol.name, r.addend) for r in section.relocations
        ]

    assert contents(tools.mc(text, "-filetype=obj")) == contents(direct)
    assert contents(tools.assembler.assemble(text, format="object")) == contents(direct)
    assert tools.emulator.call(text, "gcd", 12, 18) == 6


@EACH_TARGET
def test_objdump_needs_no_flags_but_the_processor(toolchain, target, tmp_path):
    tools = toolchain(target)
    code = tools.llc(to_ir(SUITE["control"].read_text(), 2), 2)
    (tmp_path / "code.o").write_bytes(code)
    flags = [f"--mcpu={tools.cpu}"] * bool(tools.cpu)
    shown = tools.preloaded(
        "llvm-objdump-22", "-dz", "--no-show-raw-insn", *flags, tmp_path / "code.o"
    )
    found = re.findall(r"(?m)^ *[0-9a-f]+:\s+(.*?)(?: <(\S+)>)?$", shown.decode())
    ours = tools.disassembler.disassemble(text_section(code))
    assert [text for text, _ in found] == list(map(str, ours))
    starts = {symbol.name: symbol.offset for symbol in read_elf(code).symbols}
    named = [
        (inst, *label.partition("+")[::2])
        for inst, (_, label) in zip(ours, found, strict=True)
        if label
    ]
    assert len(named) > 20
    assert all(inst.target == starts[name] + int(more or "0", 16) for inst, name, more in named)
