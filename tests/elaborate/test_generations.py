"""Generations, capabilities, and elaborating one processor."""

import importlib
import sys
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gpudsl
from gpudsl.elaborate import elaborate
from gpudsl.model.resolve import resolve

CLASSES = """
from typing import Annotated
from gpudsl import *
from gpudsl.nodes import add, mul, sub
from gpudsl.syntax import Dialect

R = registers("r{}", 8)
LATE = Register("late", bits=32)
GPR = RegisterClass([i32], [*R, LATE])
PAIRS = RegisterClass([i64], tuples("r[{}:{}]", R, 2, align=2))
CLAMP, LONG = Capability("a clamp bit"), Capability("a long form")
TAG = Parameter(1)
FAST, WIDE = Feature(), Feature()
RUNS = []

@encoding(width=32)
class Word:
    op: Field = bits(7, 0)
    dst: Field = bits(15, 8)
    a: Field = bits(23, 16)
    clamp: Field = bits(24, 24, default=0)
    tag: Field = bits(31, 25)

@instruction
class Op(Instruction):
    asm = "$mnemonic $dst, $a"

    def kinds(self, cpu: Features) -> Kinds:
        return {} if CLAMP in cpu else {"clamp": [Absent()]}

    def pattern(self, a: Value[i32], clamp: bool = False) -> Value[i32]:
        no_pattern()

    def encode(self, cpu: Features, dst: Bits, a: Bits, clamp: Bits) -> Word:
        RUNS.append(cpu.opcode(self))
        tag = cpu[TAG] + 8 * (WIDE in cpu)
        return Word(op=cpu.opcode(self), dst=dst, a=a, clamp=clamp, tag=tag)

@instruction
class LongOp(Op):
    asm = "$mnemonic.long $dst, $a"

    def offered(self, cpu: Features) -> bool:
        return LONG in cpu

@multiclass
class Forms(Multiclass):
    @member
    def short(self) -> Op:
        return Op()

    @member
    def long(self) -> LongOp:
        return LongOp()

NEG, ABS, NOT, MOV = Op(), Op(), Op(), Forms()
""".replace(", default=0", "")

FAMILY = """
G1 = Generation(added={NEG: 1, ABS: 2, MOV: 9})
G2 = Generation(
    parent=G1, gains=[CLAMP, FAST], sets=[TAG(2)], options=[WIDE],
    added={NOT: 2, LATE: 20}, removed=[ABS, R[7]], renumbered={NEG: 3}, renamed={NEG: "negate"},
)
G3 = Generation(
    parent=G2, gains=[LONG], loses=[FAST, CLAMP], renumbered={R[0]: 10},
    changes=[Changes(added={ABS: 4}, renamed={NOT: "invert"}, keeps_old_names=False)],
)
TWIN = Generation(parent=G2)
one, two, three, twin = (Processor([generation]) for generation in (G1, G2, G3, TWIN))
"""
TARGET = '\nTARGET = Target("t", dialect=Dialect())\n'


@pytest.fixture
def family(target_from):
    return target_from(CLASSES + FAMILY + TARGET)


def assembled(model, cpu, line, features=""):
    try:
        return gpudsl.Assembler(model, cpu, features).assemble(line).hex()
    except gpudsl.Error:
        return None


@pytest.mark.parametrize(
    ("line", "one", "two", "three"),
    [
        ("neg r1, r2", "01010202", "03010204", "03010204"),
        ("negate r1, r2", None, "03010204", "03010204"),
        ("abs r1, r2", "02010202", None, "04010204"),
        ("not r1, r2", None, "02010204", None),
        ("invert r1, r2", None, None, "02010204"),
        ("mov.long r1, r2", None, None, "09010204"),
        ("mov r7, r1", "09070102", None, None),
        ("mov r0, late", None, "09001404", "090a1404"),
    ],
)
def test_each_generation_is_its_parent_with_its_changes(family, line, one, two, three):
    found = [assembled(family, cpu, line) for cpu in ("one", "two", "three", "twin")]
    assert found == [one, two, three, two]


def test_processors_get_features_and_options_and_tables_show_no_capability(family):
    assert family.features_of("twin") == {"G1", "G2", "TWIN", "FAST"}
    assert family.features_of("three") == {"G1", "G2", "G3"}
    assert assembled(family, "three", "abs r1, r2", "+WIDE") == "04010214"
    assert {"CLAMP", "LONG"}.isdisjoint(feature.name for feature in family.features)


def test_a_tuple_follows_its_parts(family):
    def codes(cpu):
        return [code for _, code in family.codes_of("PAIRS", family.features_of(cpu))]

    assert [codes("one"), codes("two"), codes("three")] == [[0, 2, 4, 6], [0, 2, 4], [10, 2, 4]]


def test_a_form_that_no_generation_offers_is_left_out(target_from):
    rest = "G = Generation(added={NEG: 1, ABS: 2, NOT: 3, MOV: 4})\ncpu = Processor([G])"
    assert "MOV_long" not in target_from(CLASSES + rest + TARGET).instruction_named


def test_a_capability_that_is_required_becomes_its_generations(target_from):
    source = CLASSES + "SAT = Op(requires=[CLAMP])" + FAMILY.replace("NEG: 1,", "NEG: 1, SAT: 5,")
    assert target_from(source + TARGET).instruction_named["SAT"].requires == ("G2", "!G3")


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("added={NEG: 7}", "BAD adds NEG, which it has already"),
        ("removed=[NOT]", "BAD removes NOT, which it does not have"),
        ("renumbered={NOT: 1}", "BAD renumbers NOT, which it does not have"),
        ("renamed={NOT: 'x'}", "BAD renames NOT, which it does not have"),
        ("removed=[NEG], added={NEG: 2}", "BAD lists NEG, which its table has twice"),
        ("loses=[FAST]", "BAD loses FAST, which its parent does not have"),
    ],
)
def test_a_change_that_cannot_be_is_shown_at_its_name(target_from, table, words):
    line = f"BAD = Generation(parent=G1, {table})"
    with pytest.raises(gpudsl.Error) as caught:
        target_from(CLASSES + FAMILY + line + TARGET)
    (fault,) = caught.value.diagnostics
    assert (fault.code, fault.message) == ("generation-table", words)
    assert line[fault.source.column - 1 :].startswith(words.split()[2].rstrip(","))


def module_of(folder, source):
    (folder / "generated.py").write_text(textwrap.dedent(source))
    spec = importlib.util.spec_from_file_location("generated", folder / "generated.py")
    sys.modules["generated"] = module = importlib.util.module_from_spec(spec)
    try:
        exec(compile(source, spec.origin, "exec"), vars(module))
    finally:
        del sys.modules["generated"]
    return module


def test_one_processor_runs_only_its_own_variants(tmp_path, family):
    module = module_of(tmp_path, CLASSES + FAMILY + TARGET)
    model, faults = elaborate(module.TARGET, tmp_path, "one")
    assert (faults, sorted(module.RUNS)) == ((), [1, 2, 9])
    assert [processor.name for processor in model.processors] == ["one"]
    whole = {row.name: row.opcode for row in resolve(family, "one").instructions}
    assert {row.name: row.opcode for row in model.instructions} == whole


def test_a_pattern_may_give_what_the_one_processor_lacks(tmp_path):
    patterns = """
@pattern
def clamped(a: Value[i32], b: Value[i32]):
    yield rewrite(add(a, b), to=NEG(a))
    yield rewrite(mul(a, b), to=NEG(a, clamp=True))
    yield rewrite(sub(a, b), to=NOT(a))
"""
    module = module_of(tmp_path, CLASSES + FAMILY + patterns + TARGET)
    model, faults = elaborate(module.TARGET, tmp_path, "one")
    assert (faults, [p.name for p in model.patterns]) == ((), ["clamped_0", "clamped_1"])
    assert len(gpudsl.Selector(model).select_text("(add i32:$a, i32:$b)").instructions) == 1
    with pytest.raises(gpudsl.Error):
        gpudsl.Selector(model).select_text("(mul i32:$a, i32:$b)")


_STEP = st.tuples(st.integers(0, 5), st.none() | st.integers(0, 3), st.booleans(), st.booleans())


@given(st.lists(_STEP, min_size=1, max_size=6))
def test_any_tree_of_generations_gives_each_processor_its_own_bits(tmp_path_factory, steps):
    lines = ["G0 = Generation(added={NEG: 0, ABS: 7, NOT: 8, MOV: 9})", "p0 = Processor([G0])"]
    state = [(0, 1)]
    for n, (parent, opcode, retags, has_option) in enumerate(steps, 1):
        old, tag = state[parent % n]
        verb = "added" if old is None else "renumbered"
        table = f"{verb}={{NEG: {opcode}}}"
        if opcode is None:
            table = "removed=[]" if old is None else "removed=[NEG]"
        sets = f"sets=[TAG({n})]" if retags else ""
        lines.append(f"G{n} = Generation(parent=G{parent % n}, {table}, {sets})")
        lines.append(f"p{n} = Processor([G{n}], options={'[WIDE]' if has_option else []})")
        state.append((opcode, n if retags else tag))
    folder = tmp_path_factory.mktemp("tree")
    model, faults = elaborate(module_of(folder, CLASSES + "\n".join(lines) + TARGET).TARGET, folder)
    assert faults == ()
    for cpu, features in model.configurations:
        opcode, tag = state[int(cpu[1:])]
        variant = model.variant_of(model.instruction_named["NEG"], features)
        wanted = None if opcode is None else hex(opcode | tag + 8 * ("WIDE" in features) << 25)
        assert (variant and variant.value) == wanted


@pytest.mark.parametrize("cpu", [None, "one", "two"])
def test_a_faulty_generation_is_the_only_fault_whichever_processor_is_named(tmp_path, cpu):
    source = CLASSES + FAMILY.replace("gains=[CLAMP, FAST]", "gains=[Capability(), FAST]") + TARGET
    (tmp_path / "t.py").write_text(source)
    with pytest.raises(gpudsl.Error) as raised:
        gpudsl.load(tmp_path / "t.py", cpu)
    assert {each.code for each in raised.value.diagnostics} == {"never-bound"}
