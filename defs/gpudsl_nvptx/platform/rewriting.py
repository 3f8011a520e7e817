"""Statements that are no single instruction of the description, as several that are."""

import re
from collections.abc import Iterator

from gpudsl.platform import Virtual

from .module import NameScope, UnparsedStatement

_SPARE = {"%$p": "i1", "%$q": "i1", "%$n": "i1", "%$16": "i16", "%$32": "i32", "%$64": "i64"}
_PARTS = re.compile(r"(@ ?!? ?[%$\w]+ )?([\w.:]+) (.*);")
_NEGATED = re.compile(r", ?! ?([%$\w]+)")
_TRUE = {
    "u16": -1,
    "s16": -1,
    "u32": -1,
    "s32": -1,
    "f16": 0x3C00,
    "bf16": 0x3F80,
    "f32": 0x3F800000,
}
_COMBINERS = ("and", "or", "xor")


def simpler(statement: UnparsedStatement) -> Iterator[list[UnparsedStatement]]:
    """Each way to say it otherwise."""
    if not (parts := _PARTS.fullmatch(statement.text)):
        return
    guard, words, rest = parts[1] or "", parts[2].split("."), parts[3]
    scope = NameScope(statement.scope, {name: Virtual(name, vt, "") for name, vt in _SPARE.items()})
    before = []
    if negated := _NEGATED.search(rest):
        before, rest = [f"not.pred %$n, {negated[1]}"], _NEGATED.sub(", %$n", rest, count=1)
    operands = [each.strip() for each in rest.split(",")]
    ways = [[f"{parts[2]} {rest}"]] if negated else []
    for way in (*ways, *_rewritten(words, operands)):
        yield [UnparsedStatement(statement.line, f"{guard}{text};", scope) for text in before + way]


def _rewritten(words: list[str], operands: list[str]) -> Iterator[list[str]]:
    root, kind, (dst, *sources) = words[0], words[-1], operands
    bits = kind.lstrip("busf")
    listed = ", ".join(sources[:2])
    compares = root == "setp" and "x2" not in kind
    compares |= root == "set" and len(words) > 3 and words[-2] in _TRUE and "x2" not in kind
    if compares and len(sources) in (2, 3) and len(words) > 2:
        yield _compared(words, dst, sources)
    elif root in ("mad", "mad24") and len(sources) == 3 and bits.isdigit() and "sat" not in words:
        wide = int(bits) * (2 if "wide" in words else 1)
        product = ".".join([root.replace("mad", "mul"), *words[1:]])
        yield [f"{product} %${wide}, {listed}", f"add.s{wide} {dst}, %${wide}, {sources[2]}"]
    elif root == "cnot" and len(sources) == 1:
        yield [f"setp.eq.{kind} %$p, {listed}, 0", f"selp.{kind} {dst}, 1, 0, %$p"]
    elif root == "slct" and len(sources) == 3 and len(words) > 2:
        test = ".".join(["setp.ge", *words[1:-2], kind])
        yield [f"{test} %$p, {sources[2]}, 0", f"selp.{words[-2]} {dst}, {listed}, %$p"]


def _compared(words: list[str], dst: str, sources: list[str]) -> list[str]:
    """`setp` with a third source or a second result, and `set`, which gives a number."""
    combiner = next((word for word in words if word in _COMBINERS), "")
    qualifiers = [word for word in words[1 : -2 if words[0] == "set" else -1] if word != combiner]
    lines = [f"setp.{'.'.join(qualifiers)}.{words[-1]} %$p, {sources[0]}, {sources[1]}"]
    lines += ["not.pred %$q, %$p"] * ("|" in dst)
    results = dict(zip(("%$p", "%$q"), dst.split("|"), strict=False))
    if combiner or len(sources) > 2:
        lines += (f"{combiner}.pred {p}, {p}, {', '.join(sources[2:])}" for p in results)
    if words[0] == "setp":
        return lines + [f"mov.pred {to}, {p}" for p, to in results.items()]
    return [*lines, f"selp.b{words[-2][-2:]} {dst}, {_TRUE[words[-2]]}, 0, %$p"]
