"""The evaluator against LLVM's constant folder, which has its own integers and floats."""

import re
import subprocess

import pytest

from gpudsl.model.target import Model
from gpudsl.model.trees import Token, Var
from gpudsl.model.types import type_info, width
from gpudsl.verify import Evaluator, Value
from tests.reference import sweep, tool
from tests.verify.samples import applications, samples

pytestmark = pytest.mark.llvm

TYPES = {"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double"}
UNORDERED = {"o": "ord", "uo": "uno"}
SAME = ["add", "sub", "mul", "and", "or", "xor", "sdiv", "udiv", "srem", "urem", "shl"]
SAME += ["fadd", "fsub", "fmul", "fdiv", "frem", "fneg"]
OPERATORS = {**{name: name for name in SAME}, "srl": "lshr", "sra": "ashr"}
CASTS = {
    "sext": "sext", "zext": "zext", "trunc": "trunc", "fpextend": "fpext", "fpround": "fptrunc",
    "sint_to_fp": "sitofp", "uint_to_fp": "uitofp", "fp_to_sint": "fptosi", "fp_to_uint": "fptoui",
    "bitconvert": "bitcast",
}  # fmt: skip
ALIKE = ["smin", "smax", "umin", "umax", "fshl", "fshr", "abs", "ctpop", "ctlz", "cttz", "bswap"]
ROUNDED = ["floor", "ceil", "trunc", "rint", "nearbyint", "round", "roundeven", "copysign", "ldexp"]
INTRINSICS = {
    **{name: name for name in [*ALIKE, "bitreverse", "fma", "fabs"]},
    **{f"f{name}": name for name in [*ROUNDED, "minimum", "maximum", "sqrt"]},
    **{f"{name}sat": f"{name}.sat" for name in ("sadd", "uadd", "ssub", "usub")},
    **{f"{name}o": f"{name}.with.overflow" for name in ("sadd", "uadd", "ssub", "usub")},
    "fminnum": "minimumnum", "fmaxnum": "maximumnum", "is_fpclass": "is.fpclass",
    "ctlz_zero_undef": "ctlz", "cttz_zero_undef": "cttz",
    "fp_to_sint_sat": "fptosi.sat", "fp_to_uint_sat": "fptoui.sat",
}  # fmt: skip
# Nodes that LLVM IR lacks. {0} is the first operand, {T} the type, and {W} one twice as wide.
PRODUCT = """%x = ?ext {T} {0} to {W}\n%y = ?ext {T} {1} to {W}\n%p = mul {W} %x, %y
    %h = lshr {W} %p, {N}\n%r = trunc {W} %h to {T}"""
CARRY = """%x = zext {T} {0} to {W}\n%y = zext {T} {1} to {W}\n%c = select i1 {2}, {W} 1, {W} 0
    %p = ? {W} %x, %y\n%q = ? {W} %p, %c\n%h = lshr {W} %q, {N}\n%r = trunc {W} %h to i1"""
EXPANDED = {
    **dict.fromkeys(("mulhu", "umullohi"), PRODUCT.replace("?", "z")),
    **dict.fromkeys(("mulhs", "smullohi"), PRODUCT.replace("?", "s")),
    "uaddo_carry": CARRY.replace("?", "add"),
    "usubo_carry": CARRY.replace("?", "sub"),
    "rotl": "%r = call {T} @llvm.fshl({T} {0}, {T} {0}, {T} {1})",
    "rotr": "%r = call {T} @llvm.fshr({T} {0}, {T} {0}, {T} {1})",
    "fmad": "%p = fmul {T} {0}, {1}\n%r = fadd {T} %p, {2}",
    "sext_inreg": "%p = trunc {T} {0} to {last.text}\n%r = sext {last.text} %p to {T}",
}


def body(tree, inputs):
    """LLVM IR that leaves the node's last result in %r."""
    to, variables = TYPES.get(tree.types[0], tree.types[0]), [*filter(is_variable, tree.args)]
    kinds = [TYPES.get(var.type, var.type) for var in variables]
    bare = [
        f"bitcast (i{width(var.type)} {inputs[var.name]} to {kind})"
        for var, kind in zip(variables, kinds, strict=True)
    ]
    typed = [f"{kind} {value}" for kind, value in zip(kinds, bare, strict=True)]
    if tree.node in EXPANDED:
        size = width(tree.types[0])
        return EXPANDED[tree.node].format(*bare, T=to, W=f"i{2 * size}", N=size, last=tree.args[-1])
    if tree.node in CASTS:
        return f"%r = {CASTS[tree.node]} {typed[0]} to {to}"
    if tree.node in OPERATORS:
        return f"%r = {OPERATORS[tree.node]} {kinds[0]} {', '.join(bare)}"
    if tree.node == "setcc":
        test = tree.args[2].text[3:]
        if variables[0].type in TYPES:
            return f"%r = fcmp {UNORDERED.get(test, test)} {typed[0]}, {bare[1]}"
        return f"%r = icmp {'s' * (test[0] in 'lg')}{test} {typed[0]}, {bare[1]}"
    name = INTRINSICS[tree.node]
    if name in ("abs", "ctlz", "cttz"):
        typed.append(f"i1 {int(name != tree.node)}")
    call = f"@llvm.{name}({', '.join(typed)})"
    if len(tree.types) == 2:
        return f"%p = call {{{to}, i1}} {call}\n%r = extractvalue {{{to}, i1}} %p, 1"
    return f"%r = call {to} {call}"


def is_variable(arg):
    return not isinstance(arg, Token)


def in_llvm_ir(tree):
    types = [arg.type for arg in tree.args if isinstance(arg, Var)]
    if tree.node == "sext_inreg":
        types.append(tree.args[1].text)
    if tree.node == "fldexp" and types[1] != "i32":
        return False
    if tree.node in (*OPERATORS, "rotl", "rotr") and len(set(types)) > 1:
        return False
    return not any(type_info(name).vector for name in (*types, *tree.types))


@pytest.mark.parametrize("count", sweep([80, 400], quick=[80]))
def test_the_evaluator_agrees_with_constant_folding(count):
    cases, functions = [], []
    for node in (*OPERATORS, *CASTS, *INTRINSICS, *EXPANDED, "setcc"):
        trees = list(filter(in_llvm_ir, applications(node)))
        for tree in trees:
            for inputs in samples(tree, max(count // 13, count // len(trees))):
                if node == "is_fpclass":
                    inputs["x1"] &= 0x3FF
                last = tree.types[-1]
                bits = f"i{width(last)}"
                functions.append(
                    f"define {bits} @f{len(cases)}() {{\n{body(tree, inputs)}\n"
                    f"%b = bitcast {TYPES.get(last, last)} %r to {bits}\nret {bits} %b\n}}"
                )
                cases.append((tree, inputs))
    command = [tool("opt-22"), "-S", "-passes=instsimplify"]
    folded = subprocess.run(command, input="\n".join(functions), capture_output=True, text=True)
    assert not folded.returncode, folded.stderr
    evaluator, compared = Evaluator(Model(name="empty")), set()
    answers = re.findall(r"ret i\d+ (\S+)", folded.stdout)
    for (tree, inputs), answer in zip(cases, answers, strict=True):
        ours = evaluator.evaluate(tree, inputs)[-1]
        # LLVM folds a root only where the host can, and an i1 division as if it were by 1.
        if answer.startswith("%") or (ours.undefined and ours.type == "i1"):
            continue
        compared.add(tree.node)
        assert bool(ours.undefined) == (answer == "poison"), (tree, inputs, answer)
        if answer != "poison":
            number = int({"true": 1, "false": 0}.get(answer, answer))
            theirs = Value(ours.type, number & (1 << width(ours.type)) - 1)
            assert theirs.allows(ours), (tree, inputs, theirs, ours)
    assert compared == {tree.node for tree, _ in cases}
