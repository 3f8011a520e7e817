"""The one definition of the standard scalar nodes, for any back end."""

from __future__ import annotations

from collections.abc import Sequence

from gpudsl.model.floats import FORMATS
from gpudsl.model.types import type_info, width
from gpudsl.semantics.float_nodes import float_result, to_integer
from gpudsl.semantics.integer_nodes import INTEGER_NODES, UNDEFINED_IF, compare_integers
from gpudsl.semantics.words import B, ScalarCall, Word


def results_of(call: ScalarCall, args: Sequence[Word[B]]) -> tuple[Word[B], ...]:
    if call.node in INTEGER_NODES:
        found = INTEGER_NODES[call.node](*args)
        return found if isinstance(found, tuple) else (found,)
    match call.node:
        case "zext" | "sext" | "trunc":
            return (args[0].resized(width(call.result), call.node == "sext"),)
        case "sext_inreg":
            inner = args[0].resized(width(type_info(call.token).element))
            return (inner.resized(args[0].size, True),)
        case "setcc" if call.operands[0] not in FORMATS:
            return (compare_integers(call.token[3:], *args),)
    return (float_result(call, args),)


def undefined_if(call: ScalarCall, args: Sequence[Word[B]]) -> Word[B] | None:
    """Whether the node is undefined on these operands. None if it never is."""
    if call.node in ("fp_to_sint", "fp_to_uint"):
        return ~to_integer(call, args[0])[1]
    return UNDEFINED_IF[call.node](*args) if call.node in UNDEFINED_IF else None
