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


def node(e):
    return e.operation.node


def inner(e):
    return next((each for each in e.operands if isinstance(each, Expression)), None)


def apart(e):
    """Each node of an expression on its own, with a register in place of the other."""
    outer = Expression(e.operation, tuple(None if x is inner(e) else x for x in e.operands))
    return [outer, inner(e)] if inner(e) else [outer]


def constants(e):
    return [isinstance(each, int | float) for each in e.operands]


def nests(outer, below):
    """Whether one of some nodes has one of some others as an operand."""
    return lambda e: node(e) in outer.split() and node(inner(e)) in below.split()


# Why one node differs.
ALONE = {
    "llc branches around a count of the trailing zeros of 0": lambda e: node(e) == "cttz",
    "llc turns a comparison of halves round, and drops a constant from a test for NaN": lambda e: (
        node(e) == "setcc" and e.operation.operands[0] == "f16" and any(constants(e))
    ),
    "llc shifts a quotient without its sign where the product with 4n drops those bits": lambda e: (
        node(e) == "srem" and constants(e)[1] and e.operands[1] % 4 == 0
    ),
    "llc drops a choice between equal constants": lambda e: (
        node(e) == "select" and constants(e)[1] and e.operands[1] == e.operands[2]
    ),
    "llc writes both factors of an fma in place": lambda e: (
        node(e) == "fma" and constants(e)[:2] == [True, True]
    ),
    "llc drops a constant that a funnel shift's constant count shifts out": lambda e: (
        node(e) in ("fshl", "fshr") and constants(e).count(True) == 2 and constants(e)[2]
    ),
}

BOUNDED = "ctlz ctpop zext sext and srl sra udiv urem srem"
BOUNDED_BY_CONSTANT = "or shl mul sdiv smin smax umin umax uaddsat usubsat select fshl fshr"
SUMS = "add sub xor uaddsat usubsat saddsat ssubsat"
EXTREMES = "fminnum fmaxnum fminimum fmaximum"
SIGNS = "fneg fabs fcopysign"

# Why two nodes differ where each agrees on its own.
TOGETHER = {
    "llc knows some bits of the inner result, or its range": lambda e: (
        node(inner(e)) in BOUNDED.split()
        or (node(inner(e)) in BOUNDED_BY_CONSTANT.split() and any(constants(inner(e))))
    ),
    "llc computes only the bits that the outer node reads": lambda e: (
        node(e) in ("trunc", "shl", "srl", "sra", "fshl", "fshr")
        or (node(e) in ("and", "or", "mul", "urem") and any(constants(e)))
    ),
    "llc shifts right without the sign where those bits are dropped": lambda e: (
        node(inner(e)) == "sdiv" and any(constants(inner(e)))
    ),
    "llc keeps in 32 bits a 16-bit value that was made in them": lambda e: (
        inner(e).operation.result == "i16"
        and bool({node(e), node(inner(e))} & {"bswap", "bitreverse"})
    ),
    "llc regroups sums and complements": nests(SUMS, SUMS),
    "llc moves a constant across a sum": lambda e: (
        nests("mul setcc", "add sub xor")(e) and any(constants(e)) and any(constants(inner(e)))
    ),
    "llc narrows to 32 bits and not to 16": nests("sext zext ctlz ctpop", "trunc"),
    "llc selects twice in place of joining two predicates": nests("select", "and or mul"),
    "llc skips a float between two integers": nests(
        "fp_to_sint fp_to_uint", "sint_to_fp uint_to_fp"
    ),
    "llc joins two bounds": nests(EXTREMES, EXTREMES),
    "llc joins two changes of precision": nests("fpround fpextend", "fpround fpextend"),
    "llc knows that a value is no NaN": nests("setcc", "sint_to_fp uint_to_fp fminnum fmaxnum"),
    "llc moves or drops a float's change of sign": lambda e: (
        bool({node(e), node(inner(e))} & set(SIGNS.split())) or nests("fsub", "fmul fdiv fma")(e)
    ),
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

    def compare(expressions, *options):
        theirs = llc_mnemonics(llc, expressions, *options)
        answers = zip(expressions, map(ours, expressions), theirs, strict=True)
        return {expression: (one, other) for expression, one, other in answers if one != other}

    return compare


def test_a_product_and_a_sum_are_one_mad(cli):
    outcome = cli("select", "nvptx", "--cpu", "sm_90", "-e", "(add (mul i32:$a, 5), i32:$c)")
    assert (outcome.status, mnemonics(outcome.out)) == (0, ["mad.lo.s32"])


def test_every_node_at_every_type(differing):
    found = differing([Expression(each, (None,) * len(each.operands)) for each in OPERATIONS])
    assert {node(e) for e in found} == {"cttz"}, found
    # The branch is put into the IR before selection. On the node itself, the selectors agree.
    assert differing(list(found), "-disable-cgp") == {}


def test_division_by_constants(differing):
    divisions = [each for each in OPERATIONS if each.node in ("sdiv", "udiv", "srem", "urem")]
    found = differing([Expression(each, (None, k)) for each in divisions for k in range(2, 16)])
    assert {(node(e), e.operands[1]) for e in found} == {("srem", 12)}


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


def hundred(seed):
    rng, expressions = random.Random(seed), {}
    while len(expressions) < 100:
        expressions[drawn(rng, nested=len(expressions) % 2 == 1)] = None
    return list(expressions)


def unexplained(differing, found):
    """Those of no known kind. A pair is explained by a node that differs alone, or as a pair."""
    alone = differing(list(dict.fromkeys(part for e in found for part in apart(e))))

    def explained(e):
        if culprits := [part for part in apart(e) if part in alone]:
            return all(any(kind(part) for kind in ALONE.values()) for part in culprits)
        return any(kind(e) for kind in TOGETHER.values())

    return {text_of(e): answers for e, answers in found.items() if not explained(e)}


def test_at_most_a_tenth_of_each_seeded_hundred_differ(differing):
    draws = [hundred(seed) for seed in range(10)]
    found = differing(list(dict.fromkeys(itertools.chain(*draws))))
    assert unexplained(differing, found) == {}
    counts = [sum(e in found for e in draw) for draw in draws]
    assert max(counts) <= 10, counts
    # A mean near the bound would leave it to the luck of the seed.
    assert sum(counts) <= 6 * len(draws), counts


CONSTRAINTS = {"i1": "b", "i16": "h", "f16": "h", "i32": "r", "f32": "f", "i64": "l", "f64": "d"}


def intrinsic_calls(model, features):
    """Each rule that turns an intrinsic on registers into one instruction on the same.

    The large grids take pointers and vectors, and test_nvptx_intrinsics.py compares them.
    """
    for rule in model.patterns:
        match, emit = rule.match, getattr(rule.results[0], "of", rule.results[0])
        if not isinstance(match, Apply) or not model.node_named[match.node].intrinsic:
            continue
        if model.node_named[match.node].source.file.endswith("intrinsics.py"):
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
    mnemonic = "mov.b32" if "%envreg" in line else mnemonic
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
            # llc gives every scope the `atom` that is for the GPU's.
            facts = f"<address_space={space}, ordering=2, scope=4>"
            ir = f'%r = atomicrmw {name} {p}, {t} %v syncscope("device") monotonic'
            yield space, t, f"(atomic_load_{name}{facts} i64:$p, {t}:$v)", ir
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
