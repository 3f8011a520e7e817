"""A target's `Abi` as a row of the model."""

from __future__ import annotations

from gpudsl.diagnostics import Error, error
from gpudsl.elaborate.context import Context
from gpudsl.model.abi import CallingConvention


def convention(context: Context) -> CallingConvention | None:
    if (abi := context.target.abi) is None:
        return None
    try:
        return CallingConvention(
            context.names.name_of(abi.stack),
            context.named(abi.arguments),
            context.named(abi.results),
            context.named(abi.callee_saved),
            context.named(abi.reserved),
            None if abi.link is None else context.names.name_of(abi.link),
            abi.stack_alignment,
            abi.data_alignment,
            context.relative(abi.site.line()),
        )
    except Error as problem:
        first = problem.diagnostics[0]
        raise error(first.code, first.message, abi.site.line(), first.hint) from None
