"""Properties that hold for every instruction of every target, and for any input at all."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gpudsl
from gpudsl.mc import Inst
from tests.mc.conftest import TINY
from tests.mc.drawing import Drawer
from tests.reference import sweep

GCN = ["tahiti", "gfx803", "gfx900", "gfx942", "gfx950", "gfx1030", "gfx1100", "gfx1201", "gfx1250"]
R600 = ["r600", "rv770", "cypress", "cayman"]


class Tools:
    def __init__(self, model, cpu):
        self.model, self.features = model, model.features_of(cpu)
        self.assembler = gpudsl.Assembler(model, cpu)
        self.disassembler = gpudsl.Disassembler(model, cpu)
        drawer = Drawer(model, self.features, random.Random(0))
        self.drawn = []
        for definition in model.instructions:
            variant = model.variant_of(definition, self.features)
            if variant and variant.value is not None:
                space = model.forms[variant.form].encoding.space
                data = drawer.draw(variant)
                if data or definition.name != "IMAGE_MSAA_LOAD":  # gfx12 has only its `_nsa` form
                    self.drawn.append((definition, space, data))

    def assemble_alone(self, text):
        """The bytes of one line, though it may be a member of a group that wants more."""
        try:
            return self.assembler.translate(text).data
        except gpudsl.Error as problem:
            if [fault.code for fault in problem.diagnostics] != ["asm-bundle"]:
                raise
        return next(self.assembler.translate(text + "\n.byte 0").pieces())


@pytest.fixture(scope="module", params=sweep(["two", *GCN, *R600], ["two", "gfx1100", "cayman"]))
def tools(request, bundled):
    cpu = request.param
    return Tools(
        bundled(TINY) if cpu == "two" else bundled("gcn" if cpu in GCN else "r600", cpu), cpu
    )


def test_every_instruction_round_trips(tools):
    assert tools.drawn
    wrong, inexact = [], 0
    for definition, space, data in tools.drawn:
        if data is None:
            wrong.append(f"{definition.name}: no operands satisfy its rules")
            continue
        inst = tools.disassembler.disassemble(data, space)[0]
        if not isinstance(inst, Inst) or bytes(inst) != data:
            wrong.append(f"{definition.name}: {data.hex()} decodes as {inst}")
            continue
        try:
            again = tools.assemble_alone(str(inst))
        except gpudsl.Error as problem:
            wrong.append(f"{definition.name}: {problem}")
            continue
        if again != data:  # the text leaves out bits, or an earlier instruction has the same text
            inexact += "_SGPR" not in definition.name  # gfx9 has two fields for that offset
            other = tools.disassembler.disassemble(again, space)[0]
            if str(other).replace("lit64(", "lit(") != str(inst).replace("lit64(", "lit("):
                wrong.append(f"{definition.name}: `{inst}` comes back as `{other}`")
    assert not wrong, "\n".join([f"{len(wrong)} of {len(tools.drawn)}", *wrong[:20]])
    assert inexact <= 1 + len(tools.drawn) // 100


def test_decoded_operands_build_the_same_instruction(tools):
    for _, space, data in tools.drawn[::7]:
        inst = tools.disassembler.disassemble(data, space)[0]
        if "lit(" not in str(inst):
            assert str(tools.assembler.builder(inst.name)(**inst.operands)) == str(inst)


def test_spacing_changes_nothing(tools):
    """A label sends a line to the whole parser, so this compares that with the short way."""
    for _, space, data in tools.drawn[::3]:
        inst = tools.disassembler.disassemble(data, space)[0]
        aliases = tools.model.variant_of(inst.definition, tools.features).aliases
        text = (*aliases, inst.mnemonic)[0] + str(inst).removeprefix(inst.mnemonic)
        assert tools.assemble_alone(text) == tools.assemble_alone(f"x: {text}"), text


def test_any_bytes_decode(tools):
    rng = random.Random(1)
    for _, space, data in tools.drawn[::10]:
        noisy = bytes(byte ^ 1 << rng.randrange(8) if rng.random() < 0.3 else byte for byte in data)
        noisy += rng.randbytes(rng.randrange(14))
        items = tools.disassembler.disassemble(noisy, space)
        assert b"".join(map(bytes, items)) == noisy
        for item in items:
            assert str(item)
            if isinstance(item, Inst):
                assert list(item.operands) == list(item.definition.operands)


def test_mangled_lines_assemble_or_are_errors(tools):
    rng = random.Random(2)
    pieces = [*"[]():,|-+ .@\"'=\t\0é", "0x", "9" * 30, "1e999", "lit(", "neg(", "/*", "x"]
    lines = []
    for _, space, data in rng.choices(tools.drawn, k=150):
        text = str(tools.disassembler.disassemble(data, space)[0])
        at = rng.randrange(len(text) + 1)
        lines.append(text[:at] + rng.choice(pieces) + text[at + rng.randrange(3) :])
    source = "\n".join(line.replace("/*", "/**/") for line in lines)
    with pytest.raises(gpudsl.Error) as caught:
        tools.assembler.translate(source)
    assert all(1 <= fault.source.line <= len(lines) for fault in caught.value.diagnostics)
    assert str(caught.value)


WORDS = [
    "add", "add_l", "ld", "br", "wait", "swz", "acc", "slot", "run", "r1", "r[2:3]", "<<", "got",
    "1f", "1b", "-1", "0x10", "1.5", "1e999", "lit", "neg", "abs", "max", "pair", "offset", "sat",
    "loads", ".set", ".long", ".fill", ".p2align", ".org", ".ascii", ".section", ".text", ".float",
    ".popsection", ".uleb128", ".notes", "/*", "*/", *"[](),:=|-+*/~!@.xy10\"'\\;#é٣",
]  # fmt: skip


@settings(max_examples=600)
@given(st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(["", " ", " ", "\n"]))))
def test_any_text_assembles_or_is_an_error(assembler, words):
    try:
        assembly = assembler.translate("".join(word + gap for word, gap in words))
    except gpudsl.Error as problem:
        assert str(problem)
    else:
        assert b"".join(assembly.pieces()) == assembly.data
