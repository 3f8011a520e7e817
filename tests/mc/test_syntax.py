"""Each combinator, both ways. The bytes are worked out from the formats in tiny.py."""

import pytest

import gpudsl

BOTH_WAYS = [
    ("add_s r1, r2, r3", "210c0001"),
    ("add_s r1, -1.0, 0x1234", "a1fe000134120000"),
    ("add_s r1, lit(0x1), r2", "f10b000101000000"),
    ("add_l r1, -r2, 1.0 sat round:up", "21a40702"),
    ("add_l r1, neg(1), r2", "110a0102"),
    ("add_l r1, -1, r2", "810a0002"),
    ("acc r1, flags, 0x1, r3", "010c000401000000"),
    ("ld r[2:3], [r4] offset:-8 pair", "42fe1f05"),
    ("ld.shared r2, [r4]", "42002005"),
    ("br -1", "00ffff06"),
    ("wait stores(2)", "002f0007"),
    ("wait loads(15) stores(15)", "00ff0007"),
    ("swz r1, r2.wx bank12.lo", "2100c308"),
    ("nop", "0000007f"),
]


@pytest.mark.parametrize(("text", "code"), BOTH_WAYS)
def test_both_ways(assembler, disassembler, text, code):
    assert assembler.assemble(text).hex() == code
    assert [str(inst) for inst in disassembler.disassemble(bytes.fromhex(code))] == [text]


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("ADD\tr1 r2 ,5,", "add_s r1, r2, 5"),
        ("add r1, - r2, r3, round : ceil, sat", "add_l r1, -r2, r3 sat round:up"),
        ("add r[3-2], r[2:2], 2*(1+1)", "add_s r1, r2, 4"),
        ("add r1, neg(1.0), 0xffffffff", "add_s r1, -1.0, -1"),
        ("add r1, -|-1.0|, r2", "add_s r1, -1.0, r2"),
        ("add r1, abs(-1), r2", "add_s r1, 0x7fffffff, r2"),
        ("add r1, 2.5, 0x40200000", "add_s r1, 0x40200000, 0x40200000"),
        ("add r1, 0x3f800000, 010", "add_s r1, 1.0, 0x8"),
        ("acc r1, cc, 1.0, r3", "acc r1, flags, 0x3f800000, r3"),
        ("acc r1, 7, r3", "acc r1, flags, 0x7, r3"),
        ("ld.shared [r2, r3], [ r4 ] pair", "ld.shared r[2:3], [r4] pair"),
        ("wait stores(2) & loads(1)", "wait loads(1) stores(2)"),
        ("wait 0xf3", "wait loads(3)"),
    ],
)
def test_other_spellings(assembler, disassembler, typed, plain):
    assert str(disassembler.disassemble(assembler.assemble(typed))[0]) == plain


@pytest.mark.parametrize(
    ("text", "code", "underlined", "said"),
    [
        ("ad r0", "asm-mnemonic", "ad", "did you mean `add`"),
        ("add r0, r1", "asm-syntax", "", "ends early"),
        ("add r0, r1, r16", "asm-register", "r16", "no register"),
        ("add r0, r[2:3], r1", "asm-register", "r[2:3]", "64 bits, not 32"),
        ("ld r[1:2], [r4] pair", "asm-register", "r[1:2]", "aligned"),
        ("ld r2, [r4] pair", "asm-rule", "r2", "64 bits here, not 32"),
        ("ld r1, [r2] offset:3", "asm-range", "3", "in steps of 4"),
        ("ld r1, [r2] offset:8192", "asm-range", "8192", "from -8192 to 8188"),
        ("add r0, 1234, 4321", "asm-literal", "4321", "one literal"),
        ("add r0, r1, 1e40", "asm-range", "1e40", "range of f32"),
        ("add r0, r1, 1e-40", "asm-range", "1e-40", "too small"),
        ("add r0, r1, 0x100000000", "asm-range", "0x100000000", "wider than 32 bits"),
        ("add r0, r1, 09", "asm-syntax", "09", "octal"),
        ("add_l r0, 1, 2", "asm-rule", "1, 2", "at most one constant"),
        ("add_s r0, -r1, r2", "asm-syntax", "-", "`add_l` takes these"),
        ("add r0, r1, r2 sat sat", "asm-operand", "sat", "already given"),
        ("add r0, r1, r2 rund:up", "asm-syntax", "rund", "did you mean `round`"),
        ("add r0, r1, r2 pair", "asm-syntax", "pair", "no form with the modifier `pair`"),
        ("add r0, r1, r2 satx", "asm-syntax", "satx", "did you mean `sat`"),
        ("wait loads(16)", "asm-range", "16", "from 0 to 15"),
        ("8388608(2.0)", "asm-operand", "2.0", "1.175494e-38"),
    ],
)
def test_a_wrong_line(faults, text, code, underlined, said):
    (fault,) = faults(text)
    assert fault.code == code
    assert text[fault.source.column - 1 :][: fault.source.width] == underlined
    assert said in f"{fault.message} {fault.hint}"


def test_another_processors_instruction_names_its_feature(tiny):
    with pytest.raises(gpudsl.Error, match="(?s)needs the feature `FAST`.*it is on two"):
        gpudsl.Assembler(tiny, "one").assemble("mul r0, r1, r2")
    assert gpudsl.Assembler(tiny, "one", "+fast").assemble("mul r0, r0, r0").hex() == "00000003"


def test_a_variant_for_each_processor(tiny):
    assert gpudsl.Assembler(tiny, "one").assemble("nop").hex() == "0000007e"


def test_clauses_and_bundles_change_the_space(assembler, disassembler):
    lines = ["run @2-4", "nop", "slot 1", "slot 0 *", "8388608(1.175494e-38)", "nop"]
    data = assembler.assemble("\n".join(["Clause at 0:", *lines]))
    assert list(map(str, disassembler.disassemble(data))) == lines
    assert list(map(str, disassembler.disassemble(data[8:20], "slots"))) == lines[2:5]


def test_a_group_needs_its_data(faults):
    assert [(f.code, f.source.line) for f in faults("slot 1 *\nnop")] == [("asm-bundle", 2)]


def test_what_does_not_decode_is_data(disassembler):
    unknown, unspellable, nop, cut = "11223344", "00000c02", "0000007f", "f10b00010100"
    items = disassembler.disassemble(bytes.fromhex(unknown + unspellable + nop + cut))
    assert [(item.offset, str(item)) for item in items] == [
        (0, ".long 0x44332211"),
        (4, ".long 0x020c0000"),
        (8, "nop"),
        (12, ".long 0x01000bf1"),
        (16, ".byte 0x01, 0x00"),
    ]


def test_big_endian_and_no_linker(target_from):
    from tests.mc.conftest import TINY

    source = TINY.read_text().replace("elf_machine=224", "big_endian=True")
    model = target_from(source, "tiny_big")
    data = gpudsl.Assembler(model, "two").assemble(
        "ld r[2:3], [r4] offset:-8 pair\nx: add r1, r2, x"
    )
    assert data.hex() == "051ffe42" + "0100fc21" + "00000004"
    assert [str(inst) for inst in gpudsl.Disassembler(model, "two").disassemble(data)] == [
        "ld r[2:3], [r4] offset:-8 pair",
        "add_s r1, r2, lit(0x4)",
    ]


ODD = """
    from typing import Annotated
    from gpudsl import *
    from gpudsl.syntax import Dialect, flag

    NEW = Feature()
    old, new = Processor(), Processor([NEW])
    PAIR = RegisterClass([i64], tuples("r{}:r{}", registers("r{}", 4), 2, align=2))

    @encoding(width=40)
    class Word:
        op: Field = bits(7, 0)
        k: Field = bits(39, 8)

    @instruction
    class Float(Instruction):
        asm = "float $k"
        def pattern(self, k: Imm[f32]) -> Effect: no_pattern()
        def encode(self, k: Bits) -> Word: return Word(op=1, k=k)

    Even = Annotated[Imm[i32], InRange(-256, -1), Satisfies(lambda k: k % 2 == 0)]

    @instruction
    class Negative(Instruction):
        asm = "below $r, $k"
        def pattern(self, r: Annotated[Value[i64], InRegister(PAIR)], k: Even) -> Effect:
            no_pattern()
        def encode(self, r: Bits, k: Bits) -> Word: return Word(op=2, k=r << 8 | k(7, 0))

    @instruction
    class Suffixed(Instruction):
        def pattern(self, x: Imm[i1]) -> Effect: no_pattern()
        def asm(self, x: Bits): return "cap", flag(x, ".x")
        def encode(self, x: Bits) -> Word: return Word(op=3, k=x)

    FLOAT, BELOW, CAP = Float(), Negative(), Suffixed(requires=[NEW])
    TARGET = Target("odd", dialect=Dialect())
"""


def test_unusual_operands(target_from):
    model = target_from(ODD, "odd")
    assembler, disassembler = gpudsl.Assembler(model, "new"), gpudsl.Disassembler(model, "new")
    data = assembler.assemble("float 1.5\nbelow r2:r3, -256\ncap.x")
    assert data.hex(" ", 5) == "010000c03f 0200020000 0301000000"
    texts = ["float 0x3fc00000", "below r2:r3, -256", "cap.x"]
    assert [inst.text for inst in disassembler.disassemble(data)] == texts
    assert assembler.assemble("\n".join(texts)) == data

    lines = ["float 1", "below r0:r1, -3", "below r1:r2, -2", "cap.x"]
    with pytest.raises(gpudsl.Error) as caught:
        gpudsl.Assembler(model, "old").assemble("\n".join(lines))
    assert [
        (fault.text[fault.source.column - 1 :][: fault.source.width], fault.message, fault.hint)
        for fault in caught.value.diagnostics
    ] == [
        ("1", "write 1.0 for that number, or a float's bits in hexadecimal", ""),
        ("-3", "`k` must satisfy ((k % 2) == 0)", ""),
        ("r1:r2", "`r1:r2` is not a register of PAIR", "they are `r0:r1`, `r2:r3` and so on"),
        ("cap.x", "old has no `cap.x`", "it is valid on new"),
    ]
