"""Typed instructions, and the printing of selected code."""

import pytest

import gpudsl
from gpudsl.mc import Printer
from gpudsl.model.machine import MachineInstruction, Symbol, Virtual
from gpudsl.model.trees import Const, Physical


@pytest.fixture
def decoded(assembler, disassembler):
    return lambda text: disassembler.disassemble(assembler.assemble(text))[0]


def spelt(registers):
    return [register.asm for register in registers]


def test_operands_by_name(decoded):
    inst = decoded("ld r[2:3], [r4] offset:-8 pair")
    assert (inst.name, inst.mnemonic, inst.size) == ("LD", "ld", 4)
    operands = inst.operands
    assert (operands["dst"].asm, operands["offset"], operands["pair"]) == ("r[2:3]", -2, 1)
    assert decoded("add r1, 1.0, 0x1234").operands["a"] == 0x3F800000


def test_tied_and_fixed_registers_are_read(decoded):
    inst = decoded("acc r1, 5, r3")
    assert (spelt(inst.writes), spelt(inst.reads)) == (["r1"], ["flags", "r3", "r1"])


def test_replace_encodes_again(decoded):
    inst = decoded("add_s r1, r2, 0x1234")
    assert inst.replace(dst="r7", b=3) == decoded("add_s r7, r2, 3")
    assert inst.replace(b=2.5) == decoded("add_s r1, r2, 2.5")
    assert inst.replace(a=0x1234).size == 8
    assert str(inst) == "add_s r1, r2, 0x1234"


@pytest.mark.parametrize(
    ("text", "changes", "said"),
    [
        ("add_s r1, r2, 0x1234", {"a": 0x4321}, "one literal"),
        ("add_s r1, r2, r3", {"dest": "r1"}, "did you mean `dst`"),
        ("add_s r1, r2, r3", {"dst": 5}, "expected a register"),
        ("add_s r1, r2, r3", {"dst": "flags"}, "not `flags`"),
        ("add_l r1, 1, r3", {"b": 2}, "at most one constant"),
        ("add_l r1, 1, r3", {"mode": 3}, "from 0 to 2"),
        ("ld r2, [r4]", {"offset": 2048}, "from -2048 to 2047"),
        ("ld r2, [r4]", {"dst": "r[2:3]"}, "32 bits wide"),
        ("acc r1, 5, r3", {"old": "r2"}, "tied"),
    ],
)
def test_replace_refuses(decoded, text, changes, said):
    with pytest.raises(gpudsl.Error, match=said):
        decoded(text).replace(**changes)


def test_a_builder_fills_in_defaults(assembler, tiny):
    build = assembler.builder("ADD_L")
    assert str(build(dst="r1", a="r2", b=1.0, mode="up")) == "add_l r1, r2, 1.0 round:up"
    with pytest.raises(gpudsl.Error, match="no value is given for a, b"):
        build(dst="r1")
    with pytest.raises(gpudsl.Error, match="it needs FAST"):
        gpudsl.Assembler(tiny, "one").builder("MUL_S")


def test_selected_code(tiny):
    def text(name, *operands):
        return Printer(tiny, ()).format(MachineInstruction(name, operands))

    x, y = Virtual("%x", "i32", "R32"), Virtual("%y", "i32", "R32")
    on, off, zero = Const("i1", 1), Const("i1", 0), Const("i32", 0)
    r3 = Physical(next(r.name for r in tiny.registers if r.asm == "r3"), "i32")
    assert text("ADD_L", x, y, on, r3, on, zero) == "add_l %x, -%y, r3 sat"
    assert text("ADD_L", x, Const("f32", 0x3F800000), on, y, off, zero) == "add_l %x, neg(1.0), %y"
    assert text("ADD_S", x, Symbol("g"), Const("i32", 99)) == "add_s %x, g, 0x63"
    assert text("LD", x, y, Const("i32", 2**32 - 1), on, off) == "ld %x, [%y] offset:-4 pair"
    assert text("BR", Symbol("loop")) == "br loop"
    assert text("COPY", x, r3) == "COPY %x, r3"
    with pytest.raises(gpudsl.Error, match="no instruction MUL_S"):
        text("MUL_S", x, y, y)
