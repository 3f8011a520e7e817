"""What each GCN instruction means, against single steps recorded from another emulator."""

import contextlib
import itertools
import json
import lzma
import re

import pytest

import gpudsl
from gpudsl.model.floats import FORMATS
from gpudsl.model.registers import Register
from gpudsl.model.types import signed, width
from gpudsl.semantics.evaluator import Concrete
from gpudsl.semantics.interpreter import TypedBits
from gpudsl.verify import NoMeaning, Value
from tests.reference import shared

pytestmark = pytest.mark.shared

CPU = "gfx1100"
OPAQUE = r"v_(fract|frexp|readlane|readfirstlane|writelane)"
"""Their patterns are intrinsics, which have no meaning."""


def read(model, state, register, type_name, lane):
    """A lane's share of a register: its own word of a VGPR, or its own bit of a mask."""
    if register.bits > 32:
        parts = (read(model, state, model.register_named[p], "i32", lane) for p in register.parts)
        return sum(part << 32 * index for index, part in enumerate(parts))
    name, _, half = register.asm.removeprefix("src_").partition(".")
    held = state[name]
    if isinstance(held, list):
        return held[lane] >> 16 * (half == "h")
    return held >> lane & 1 if type_name == "i1" and register.bits > 1 else held


def is_subnormal(value):
    form = FORMATS.get(value.type)
    return bool(form and value.bits & form.sign - 1 and not value.bits & form.infinity)


def the_recording_is_wrong(mnemonic, inputs, ours):
    """Where the emulator that was recorded departs from AMD's manual."""
    a, b = (inputs.get(name, ours) for name in ("src0", "src1"))
    if any(is_subnormal(lane) for value in (ours, *inputs.values()) for lane in value.lanes()):
        return True  # it always flushes them
    if re.search("_[iu]24", mnemonic):
        return max(a.bits, b.bits) >= 2**23  # it multiplies all 32 bits
    if mnemonic.startswith("v_rndne"):
        return ours.bits == FORMATS[ours.type].sign  # it loses the sign of -0.0
    if mnemonic.startswith("v_ldexp"):
        return abs(signed(b.bits, width(b.type))) > FORMATS[ours.type].bias  # 2**n overflows alone
    if mnemonic.startswith("v_cvt_u16_f16"):
        return a.bits >= 0x8000  # it wraps what should saturate
    return mnemonic.startswith(("v_mad_u64_u32", "v_mad_i64_i32")) and ours.type == "i1"


def compared(machine, inst, before, after, lane):
    """Each result as we compute it and as it was recorded."""
    model, row = machine.model, inst.definition
    operands, given = model.operands_of(row), inst.operands

    def value(state, operand):
        held = given[operand.name]
        if inst.mnemonic.startswith("v_cmpx") and operand is operands[0]:
            return Value("i1", state["exec_lo"] >> lane & 1)
        if isinstance(held, Register):
            held = read(model, state, held, operand.type, lane)
        return Value(operand.type, held % 2 ** width(operand.type))

    inputs = {
        each.name: value(before, each)
        for each in operands[row.num_defs :]
        if given.get(each.name) is not None and (each.default is None or each.kind != "absent")
        if not isinstance(given[each.name], Register) or machine.matters(row, each, None)
    }
    found = machine.issue(row, {name: TypedBits(*each) for name, each in inputs.items()})
    for operand, result in zip(operands[: row.num_defs], found, strict=False):
        ours = Value(result.type, result.bits, result.undefined)
        theirs = Value(result.type, value(after, operand).bits % 2 ** width(result.type))
        if ours.allows(theirs) or not the_recording_is_wrong(inst.mnemonic, inputs, ours):
            yield inputs, ours, theirs


def results_of(machine, inst, before, after):
    """Of each active lane in turn, until one needs a node that has no meaning."""
    active = [lane for lane in range(32) if before["exec_lo"] >> lane & 1]
    with contextlib.suppress(NoMeaning):
        for lane in active if inst.mnemonic.startswith("v_") else [0]:
            yield from compared(machine, inst, before, after, lane)


@pytest.mark.parametrize("most", [3, pytest.param(None, marks=pytest.mark.exhaustive)])
def test_meanings_give_the_recorded_results(bundled, most):
    model = bundled("gcn")
    steps = json.loads(lzma.decompress(shared(f"corpus/gcn/steps-{CPU}.json.xz").read_bytes()))
    assembler, disassembler = gpudsl.Assembler(model, CPU), gpudsl.Disassembler(model, CPU)
    machine = Concrete(model, model.features_of(CPU))
    wrong, meant, tried = {}, set(), set()
    for case in steps["cases"]:
        (inst,) = disassembler.disassemble(assembler.assemble(case["text"]))
        if not inst.definition.meaning or re.match(OPAQUE, inst.mnemonic):
            continue
        meant.add(inst.name)
        before = steps["states"][case["before"]]
        results = results_of(machine, inst, before, before | case["changed"])
        for inputs, ours, theirs in itertools.islice(results, most):
            tried.add(inst.name)
            if not ours.allows(theirs):
                shown = ", ".join(f"{name} = {value}" for name, value in inputs.items())
                wrong[inst.name] = f"{case['text']} with {shown} is {ours}, not {theirs}"
    assert not wrong, "\n".join(wrong.values())
    assert tried == meant, meant - tried
    assert len(tried) > 490
