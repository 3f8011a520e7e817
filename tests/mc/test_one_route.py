"""The fast path and the builders only remember what the parser says, and any line is quick."""

import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import gpudsl
from gpudsl.builders import Builders
from gpudsl.mc.codec.forms import machine_for
from gpudsl.mc.syntax import expressions
from gpudsl.mc.syntax.fast_path import FastPath
from gpudsl.mc.syntax.matcher import LineMatcher
from tests.mc.conftest import TINY

REGISTERS = st.integers(0, 15).map("r{}".format)
NUMBERS = st.one_of(
    st.integers(-2, 9), st.integers(-(1 << 33), 1 << 33), st.sampled_from([1.0, -1.0, 0.1, 1e39])
).map(str)
PLAIN = REGISTERS | NUMBERS
SOURCES = PLAIN | st.builds("{}({})".format, st.sampled_from(["neg", "abs", "lit"]), NUMBERS)
MODIFIERS = st.lists(st.sampled_from(["sat", "round:up", "round:down"]), max_size=2, unique=True)


@pytest.fixture(scope="module")
def tools(tiny):
    matcher = LineMatcher(machine_for(tiny, "two", ""))
    return matcher, FastPath(matcher), Builders(tiny, "two")


def argument(isa, text):
    if text[0] == "r":
        return isa.r[int(text[1:])]
    if call := re.fullmatch(r"(\w+)\((.*)\)", text):
        return getattr(isa, call[1].replace("abs", "abs_"))(argument(isa, call[2]))
    return int(text) if text.lstrip("-").isdigit() else float(text)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.sampled_from(["add", "add_s", "add_l"]), REGISTERS, SOURCES, PLAIN, MODIFIERS)
@example("add", "r1", "100", "100", [])
@example("add", "r1", "100", "101", [])
@example("add_l", "r1", "1", "2", ["sat"])
def test_parser_fast_path_and_builders_agree(tools, mnemonic, result, a, b, modifiers):
    matcher, fast_path, isa = tools
    text = " ".join([f"{mnemonic} {result}, {a}, {b}", *modifiers])
    matched = matcher.match(expressions.Line(matcher.machine, text), 0)
    expected = matched[3] if matched else None
    assert fast_path.encode(text) == expected

    keywords = {word.partition(":")[0]: word.partition(":")[2] or True for word in modifiers}
    if len(keywords) == len(modifiers):
        try:
            operands = [argument(isa, each) for each in (result, a, b)]
            built = bytes(getattr(isa, mnemonic)(*operands, **keywords))
        except gpudsl.Error:
            built = None
        assert built == expected


def test_a_target_states_its_own_sign_modifiers(tmp_path, assembler):
    source = TINY.read_text().replace("LiteralSlot(63)", 'LiteralSlot(63, marker="wide")')
    signs = 'negate=(("minus(", ")"),), absolute=(("<<", ">>>"), ("size(", ")")),'
    path = tmp_path / "respelt.py"
    path.write_text(source.replace("optional_commas=True,", f"optional_commas=True, {signs}"))
    model = gpudsl.load(path)
    own, isa = gpudsl.Assembler(model, "two"), Builders(model, "two")
    for text, value, usual in [
        ("minus(1.0)", isa.minus(1.0), "-1.0"),
        ("minus(<<-2.0>>>)", -isa.size(-2.0), "-2.0"),
        ("size(-1.0)", isa.size(-1.0), "1.0"),
        ("wide(1)", isa.wide(1), "lit(1)"),
    ]:
        expected = assembler.assemble(f"add_s r1, {usual}, r2")
        assert own.assemble(f"add_s r1, {text}, r2") == expected
        assert bytes(isa.add_s(isa.r[1], value, isa.r[2])) == expected
    for text in "abs(1.0)", "|1.0|", "neg(1.0)", "lit(1)":
        with pytest.raises(gpudsl.Error):
            own.assemble(f"add_s r1, {text}, r2")


@pytest.mark.parametrize("run", [" ", "1", "f", ".", "-", "(", "|", ",", "[", "r1,", "1+"])
@pytest.mark.parametrize("before", ["add r1,", "add r1, 0x", "add r1, neg(", "add r[", "add "])
def test_a_long_wrong_line_is_an_error(faults, before, run):
    """Parsing that backtracked over such a run would take minutes in all."""
    assert faults(f"{before}{run * (20_000 // len(run))}r2 x y z")[0].source.line == 1
