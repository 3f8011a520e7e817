"""Selection for sm_90, against the mnemonics that llc chooses."""

import itertools
import random
import re
import subprocess

import pytest

import gpudsl
from gpudsl.mc import Printer
from gpudsl.model.registers import unmet
from gpudsl.model.trees import Apply, Const, Emit, Var
from tests.against.llc_expressions import (
    FLOATS,
    Expression,
    ir_type,
    llc_mnemonics,
    mnemonics,
    operations,
    text_of,
)
from tests.reference import tool

pytestmark = pytest.mark.llvm

OPERATIONS = list(operations())

# Where one node on registers differs, by node and type.
ALONE = {
    ("bitreverse", "i16"): "we reverse 32 bits and shift; llc swaps groups of bits",
    ("fcopysign", "f16"): "we mask the bits; llc selects between abs and neg",
    ("saddsat", "i32"): "we use add.sat, which llc does not",
    ("ssubsat", "i32"): "we use sub.sat, which llc does not",
    **{("cttz", t): "llc tests for 0 as well" for t in ("i16", "i32", "i64")},
    **{("fround", t): "we add just under a half; llc tests the range" for t in FLOATS},
}

# Where one of the seeded expressions differs.
CTTZ, ROUND = ALONE["cttz", "i32"], ALONE["fround", "f32"]
LITERAL = "we write the constant in place; llc moves it into a register first"
SEEDED = {
    "(i64 (cttz i64:$v0))": CTTZ,
    "(i64 (sext (i32 (cttz i32:$v0))))": CTTZ,
    "(i16 (cttz (i16 (saddsat i16:$v0, i16:$v1))))": CTTZ,
    "(f16 (fround (f16 (fpround f32:$v0))))": ROUND,
    "(f16 (fminimum (f16 (fround f16:$v0)), (f16 7.75)))": ROUND,
    "(i32 (fshr (i32 10), i32:$v0, i32:$v1))": LITERAL,
    "(f32 (fmul (f32 (fcopysign (f32 6.0), f32:$v0)), (f32 2.5)))": LITERAL,
    "(i32 (sdiv i32:$v0, (i32 3)))": "llc multiplies by a reciprocal; we leave that to ptxas",
    "(f16 (fpround (f64 (fcopysign f64:$v0, (f64 2.75)))))": "llc rounds first, then takes abs",
    "(i16 (ssubsat (i16 3), (i16 (sub i16:$v0, i16:$v1))))": "llc knows which end it can pass",
}


@pytest.fixture(scope="module")
def differing(bundled):
    """`differing(expressions)`: those on which llc and we disagree, with both answers."""
    model, llc = bundled("nvptx"), tool("llc-22")
    selector = gpudsl.Selector(model, "sm_90")
    printer = Printer(model, selector.features)

    def ours(expression):
        code = selector.select_text(text_of(expression)).instructions
        return mnemonics("\n".join(map(printer.format, code)))

    def compare(expressions):
        answers = zip(
            expressions, map(ours, expressions), llc_mnemonics(llc, expressions), strict=True
        )
        return {expression: (one, other) for expression, one, other in answers if one != other}

    return compare


def test_a_product_and_a_sum_are_one_mad(cli):
    outcome = cli("select", "nvptx", "--cpu", "sm_90", "-e", "(add (mul i32:$a, 5), i32:$c)")
    assert (outcome.status, mnemonics(outcome.out)) == (0, ["mad.lo.s32"])


def test_every_node_at_every_type(differing):
    found = differing([Expression(each, (None,) * len(each.operands)) for each in OPERATIONS])
    assert {(e.operation.node, e.operation.result) for e in found} == ALONE.keys(), found


def drawn(rng, result=None, nested=False):
    """A node before its types, so that the many conditions and casts do not crowd out the rest."""
    fitting = [each for each in OPERATIONS if result in (None, each.result)]
    node = rng.choice(sorted({each.node for each in fitting}))
    operation = rng.choice([each for each in fitting if each.node == node])
    types = operation.operands
    operands = [None] * len(types)
    kept = rng.randrange(len(types))
    if nested:
        operands[kept] = drawn(rng, types[kept])
    for index, t in enumerate(types):
        if index != kept and t != "i1" and rng.random() < 0.4:
            operands[index] = rng.randrange(3, 40) / 4 if t in FLOATS else rng.randrange(2, 16)
    return Expression(operation, tuple(operands))


def test_a_hundred_seeded_expressions(differing):
    rng, expressions = random.Random(0), {}
    while len(expressions) < 100:
        expressions[drawn(rng, nested=len(expressions) % 2 == 1)] = None
    found = {text_of(e): answers for e, answers in differing(list(expressions)).items()}
    assert found.keys() == SEEDED.keys(), found
    assert len(found) <= 10


CONSTRAINTS = {"i1": "b", "i16": "h", "f16": "h", "i32": "r", "f32": "f", "i64": "l", "f64": "d"}


def intrinsic_calls(model, features):
    """Each rule that turns an intrinsic on registers into one instruction on the same."""
    for rule in model.patterns:
        match, emit = rule.match, getattr(rule.results[0], "of", rule.results[0])
        if not isinstance(match, Apply) or not model.node_named[match.node].intrinsic:
            continue
        plain = all(variable.role == "value" for variable in rule.variables)
        flat = not any(isinstance(arg, Emit) for arg in emit.args)
        if plain and flat and not unmet(rule.requires, features):
            yield model.node_named[match.node].intrinsic, match


def call_in_ir(number, intrinsic, match):
    """A function whose comments say which register holds each operand."""
    lines, args = [], []
    for index, arg in enumerate(match.args):
        t, value = ir_type(arg.type), f"%v{index}"
        if isinstance(arg, Const):
            args.append(f"{t} {arg.value}")
            continue
        t = "ptr" if ".atomic." in intrinsic and index == 0 else t
        lines.append(
            f'{value} = call {t} asm sideeffect "// v{index}=$0", "={CONSTRAINTS[arg.type]}"()'
        )
        args.append(f"{t} {value}")
    listed = ", ".join(map(ir_type, match.types))
    result = f"{{{listed}}}" if len(match.types) > 1 else listed or "void"
    call = f"call {result} @{intrinsic}({', '.join(args)})"
    lines += [f"%r = {call}", f"ret {result} %r"] if match.types else [call, "ret void"]
    return "\n".join([f"define {result} @f{number}() {{", *lines, "}"])


def essence(line):
    """The mnemonic, then the operands and special registers that are read, in their order."""
    # The order of modifiers is free, and a wrapping sum is the same with a sign as without.
    mnemonic = line.split()[0].rstrip(";").replace(".sat.ftz", ".ftz.sat")
    mnemonic = mnemonic.replace(".add.s32", ".add.u32")
    return mnemonic, *re.findall(r"%v\d|%[a-z_]{3,}[\w.]*|%pm\d|WARP_SZ", line)


@pytest.mark.parametrize(("cpu", "version"), [("sm_90", "ptx80"), ("sm_60", "ptx60")])
def test_each_intrinsic_is_llcs_instruction_with_its_operands_in_order(bundled, cpu, version):
    model = bundled("nvptx")
    selector = gpudsl.Selector(model, cpu, f"+{version}")
    printer = Printer(model, selector.features)
    calls = list(intrinsic_calls(model, selector.features))
    source = "\n".join(call_in_ir(number, *call) for number, call in enumerate(calls))
    command = [tool("llc-22"), "-mtriple=nvptx64", f"-mcpu={cpu}", f"-mattr=+{version}"]
    run = subprocess.run(command, input=source, text=True, capture_output=True)
    assert run.returncode == 0, run.stderr
    wrong = {}
    for (intrinsic, match), body in zip(calls, run.stdout.split("-- End function"), strict=False):
        for name, register in re.findall(r"// (v\d)=(%\w+)", body):
            body = re.sub(rf"{register}\b", f"%{name}", body)
        theirs = [essence(line) for line in re.findall(r"^\t[a-z].*", body, re.M)]
        args = [Var(f"v{n}", a.type) if isinstance(a, Var) else a for n, a in enumerate(match.args)]
        (ours,) = selector.select(Apply(match.node, match.types, tuple(args))).instructions
        if essence(printer.format(ours)) not in theirs:
            wrong[intrinsic] = printer.format(ours), theirs[0]
    assert len(calls) > 250
    assert not wrong, str(wrong)


def memory_accesses():
    """Each as an expression and as IR, where `%p` is a pointer into the space."""
    for space, t, volatile in itertools.product((0, 1, 3, 5), CONSTRAINTS.keys() - {"i1"}, (0, 1)):
        facts, word = f"<address_space={space}, volatile={volatile}>", "volatile" * volatile
        ir, p = ir_type(t), f"ptr addrspace({space}) %p"
        yield space, t, f"({t} (load{facts} i64:$p))", f"%r = load {word} {ir}, {p}"
        yield space, t, f"(store{facts} {t}:$v, i64:$p)", f"store {word} {ir} %v, {p}"
    for space, t in itertools.product((0, 1, 3), ("i32", "i64")):
        p = f"ptr addrspace({space}) %p"
        for name in ("add", "and", "or", "xor", "min", "max", "umin", "umax"):
            text = f"(atomic_load_{name}<address_space={space}, ordering=2> i64:$p, {t}:$v)"
            yield space, t, text, f"%r = atomicrmw {name} {p}, {t} %v monotonic"
        for scope, name in ((0, ""), (2, "block"), (3, "cluster"), (4, "device")):
            facts = f"<address_space={space}, ordering=4, scope={scope}>"
            ir = f'%r = load atomic {t}, {p} syncscope("{name}") acquire, align 8'
            yield space, t, f"({t} (atomic_load{facts} i64:$p))", ir


def test_memory_accesses_have_llcs_keywords(bundled):
    model = bundled("nvptx")
    selector = gpudsl.Selector(model, "sm_90")
    printer = Printer(model, selector.features)
    cases = sorted(memory_accesses())
    source = "\n".join(
        f"define {ir_type(t)} @f{n}(ptr addrspace({space}) %p, {ir_type(t)} %v) {{\n{ir}\n"
        f"ret {ir_type(t)} {'%r' if ir.startswith('%r') else '%v'} }}"
        for n, (space, t, _, ir) in enumerate(cases)
    )
    command = [tool("llc-22"), "-mtriple=nvptx64", "-mcpu=sm_90", "-mattr=+ptx80"]
    run = subprocess.run(command, input=source, text=True, capture_output=True, check=True)
    theirs = re.findall(r"^\t((?:ld|st|atom)\.(?!param)\S+)", run.stdout, re.M)
    ours = [
        printer.format(instruction).split()[0]
        for _, _, text, _ in cases
        for instruction in selector.select_text(text).instructions
    ]
    assert ours == theirs
