"""The standard nodes that access memory or branch, as the effects of a behaviour."""

from __future__ import annotations

from gpudsl.model.behaviour import OLD
from gpudsl.model.trees import Apply, Const, Token, Tree, Var, types_of
from gpudsl.model.types import type_info

_SAME = {"min": "smin", "max": "smax", "fmin": "fminnum", "fmax": "fmaxnum"}


def lowered(tree: Apply, space: str) -> tuple[Tree | None, Tree | None]:
    """The tree that stands for a chained node, and the condition under which it does."""
    at, args = Token(space), tree.args
    match tree.node:
        case "atomic_fence":  # every access is seen at once
            return None, None
        case "trap":
            return Apply("fail", (), (Token("the program trapped"),)), None
        case "br" | "brcond":
            return Apply("jump", (), args[-1:]), args[0] if args[1:] else None
        case "load" | "atomic_load":
            return Apply("read_memory", tree.types, (at, *args)), None
        case "store" | "atomic_store":
            return Apply("write_memory", (), (at, args[1], args[0])), None
        case "extload" | "sextload" | "zextload" | "truncstore":
            assert isinstance(args[0], Token)
            narrow, is_float = args[0].text, type_info(args[0].text).kind == "float"
            if tree.node == "truncstore":
                value = Apply("fpround" if is_float else "trunc", (narrow,), args[1:2])
                return Apply("write_memory", (), (at, args[2], value)), None
            widen = "fpextend" if is_float else "sext" if tree.node == "sextload" else "zext"
            return Apply(widen, tree.types, (Apply("read_memory", (narrow,), (at, args[1])),)), None
    new = _changed(tree.node.removeprefix("atomic_load_"), Var(OLD, tree.types[0]), *args[1:])
    return Apply("update_memory", tree.types, (at, args[0], new)), None


def _changed(operation: str, old: Var, *given: Tree) -> Tree:
    value, kind = given[-1], types_of(old)

    def where(a: Tree, condition: str, b: Tree, yes: Tree, no: Tree) -> Tree:
        return Apply("select", kind, (Apply("setcc", ("i1",), (a, b, Token(condition))), yes, no))

    zero, one = Const(old.type, 0), Const(old.type, 1)
    match operation:
        case "atomic_swap":
            return value
        case "atomic_cmp_swap":
            return where(old, "seteq", given[0], value, old)
        case "nand":
            ones = Apply("sub", kind, (zero, one))
            return Apply("xor", kind, (Apply("and", kind, (old, value)), ones))
        case "uinc_wrap":
            return where(old, "setuge", value, zero, Apply("add", kind, (old, one)))
        case "udec_wrap":
            less = Apply("sub", kind, (old, one))
            return where(less, "setuge", value, value, less)
    return Apply(_SAME.get(operation, operation), kind, (old, value))
