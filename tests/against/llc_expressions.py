"""Small expressions, each as the text of `select -e` and as LLVM IR, and what llc makes of them."""

import itertools
import re
import subprocess
from typing import NamedTuple

INTEGERS, FLOATS = ("i16", "i32", "i64"), ("f16", "f32", "f64")
IR_TYPES = {"f16": "half", "f32": "float", "f64": "double"}
CONSTRAINTS = {"i1": "b", "i16": "h", "i32": "r", "i64": "l"}
INT_CONDITIONS = {"eq": "eq", "ne": "ne", "lt": "slt", "le": "sle", "gt": "sgt", "ge": "sge"} | {
    name: name for name in ("ult", "ule", "ugt", "uge")
}
FLOAT_CONDITIONS = {"o": "ord", "uo": "uno"} | {
    order + name: order + name for order in "ou" for name in ("eq", "ne", "lt", "le", "gt", "ge")
}


class Operation(NamedTuple):
    """A node at some types. In `ir`, `{0}` is an operand and `{t0}` its type."""

    node: str
    result: str
    operands: tuple
    ir: str
    token: str = ""


class Expression(NamedTuple):
    """An operand is an `Expression`, a number, or None for a register."""

    operation: Operation
    operands: tuple


def ir_type(name):
    return IR_TYPES.get(name, name)


def _plain(names, types, count=2):
    for (node, word), t in itertools.product(names.items(), types):
        yield Operation(
            node, t, (t,) * count, word + (" {t0} {0}, {1}" if count > 1 else " {t0} {0}")
        )


def _calls(names, types, count, more=""):
    listed = ", ".join(f"{{t{n}}} {{{n}}}" for n in range(count))
    for (node, word), t in itertools.product(names.items(), types):
        yield Operation(node, t, (t,) * count, f"call {{t}} @llvm.{word}({listed}{more})")


def _casts(node, word, pairs):
    for result, source in pairs:
        yield Operation(node, result, (source,), word + " {t0} {0} to {t}")


def _same(names):
    return {name: name for name in names.split()}


def operations():
    """Every standard node that both sides have, at every type."""
    yield from _plain(_same("add sub mul and or xor"), ("i1", *INTEGERS))
    yield from _plain(_same("sdiv udiv srem urem"), INTEGERS)
    yield from _plain({"shl": "shl", "srl": "lshr", "sra": "ashr"}, INTEGERS)
    saturating = {f"{s}{op}sat": f"{s}{op}.sat" for s in "su" for op in ("add", "sub")}
    yield from _calls(_same("smin smax umin umax") | saturating, INTEGERS, 2)
    yield from _calls(_same("ctpop bswap bitreverse"), INTEGERS, 1)
    yield from _calls(_same("abs ctlz cttz"), INTEGERS, 1, ", i1 false")
    yield from _calls(_same("fshl fshr"), ["i32"], 3)
    yield from _plain(_same("fadd fsub fmul fdiv"), FLOATS)
    yield from _plain(_same("fneg"), FLOATS, 1)
    unary = {f"f{n}": n for n in ("sqrt", "floor", "ceil", "trunc", "rint", "round", "roundeven")}
    yield from _calls(unary | _same("fabs"), FLOATS, 1)
    binary = {f"f{name}": name for name in ("minnum", "maxnum", "copysign")}
    yield from _calls(binary, FLOATS, 2)
    yield from _calls({"fminimum": "minimum", "fmaximum": "maximum"}, FLOATS[:2], 2)
    yield from _calls(_same("fma"), FLOATS, 3)
    for word, conditions, types in (
        ("icmp", INT_CONDITIONS, INTEGERS),
        ("fcmp", FLOAT_CONDITIONS, FLOATS),
    ):
        for (name, code), t in itertools.product(conditions.items(), types):
            yield Operation(
                "setcc", "i1", (t, t), f"{word} {code} {{t0}} {{0}}, {{1}}", f"set{name}"
            )
    for t in (*INTEGERS, *FLOATS):
        yield Operation("select", t, ("i1", t, t), "select i1 {0}, {t} {1}, {t} {2}")
    narrowing = list(itertools.combinations(("i1", *INTEGERS), 2))
    yield from _casts("trunc", "trunc", narrowing)
    for node in ("sext", "zext"):
        yield from _casts(node, node, [pair[::-1] for pair in narrowing])
    yield from _casts("fpround", "fptrunc", itertools.combinations(FLOATS, 2))
    yield from _casts("fpextend", "fpext", itertools.combinations(FLOATS[::-1], 2))
    for sign in "su":
        yield from _casts(f"{sign}int_to_fp", f"{sign}itofp", itertools.product(FLOATS, INTEGERS))
        yield from _casts(f"fp_to_{sign}int", f"fpto{sign}i", itertools.product(INTEGERS, FLOATS))


def text_of(expression, names=None):
    names = names or itertools.count()
    operation, parts = expression.operation, []
    for t, operand in zip(operation.operands, expression.operands, strict=True):
        if isinstance(operand, Expression):
            parts.append(text_of(operand, names))
        else:
            parts.append(f"{t}:$v{next(names)}" if operand is None else f"({t} {operand})")
    listed = ", ".join(filter(None, (*parts, operation.token)))
    return f"({operation.result} ({operation.node} {listed}))"


def _lower(expression, lines):
    """llc would fold a loaded integer into its use, and treat a float from `asm` as bits."""
    operation, values = expression.operation, []
    for t, operand in zip(operation.operands, expression.operands, strict=True):
        if isinstance(operand, Expression):
            values.append(_lower(operand, lines))
        elif operand is None and t in FLOATS:
            values.append(_define(lines, f"load volatile {ir_type(t)}, ptr %p"))
        elif operand is None:
            values.append(_define(lines, f'call {t} asm sideeffect "", "={CONSTRAINTS[t]}"()'))
        else:
            values.append(str(operand))
    types = {f"t{n}": ir_type(t) for n, t in enumerate(operation.operands)}
    return _define(lines, operation.ir.format(*values, t=ir_type(operation.result), **types))


def _define(lines, value):
    lines.append(f"%v{len(lines)} = {value}")
    return f"%v{len(lines) - 1}"


def mnemonics(assembly):
    """Those of some PTX, in no order: two selectors need not schedule alike."""
    return sorted(re.findall(r"^\s*(?!ret;|ld\.|st\.)([a-z][\w.]*)\s", assembly, re.M))


def llc_mnemonics(llc, expressions, *options):
    functions = []
    for number, expression in enumerate(expressions):
        lines, t = [], expression.operation.result
        value = _lower(expression, lines)
        if t in FLOATS:
            lines.append(f"store volatile {ir_type(t)} {value}, ptr %p")
        else:
            lines.append(f'call void asm sideeffect "", "{CONSTRAINTS[t]}"({t} {value})')
        # `optsize` keeps llc from putting a 32-bit division in front of each 64-bit one.
        functions += [f"define void @f{number}(ptr %p) optsize {{", *lines, "ret void }"]
    command = [llc, "-mtriple=nvptx64", "-mcpu=sm_90", "-mattr=+ptx80", *options]
    run = subprocess.run(command, input="\n".join(functions), text=True, capture_output=True)
    assert run.returncode == 0, run.stderr
    return [mnemonics(body) for body in run.stdout.split("-- End function")[:-1]]
