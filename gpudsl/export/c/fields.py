"""A form's fields as C numbers them, and the pieces, tests and expressions that read them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeAlias

from gpudsl.diagnostics import error
from gpudsl.export.c.tables import Row, Tables
from gpudsl.export.c_expr import to_c
from gpudsl.mc.codec.forms import FormScope
from gpudsl.model.expr import Expr
from gpudsl.model.intervals import Interval, unsigned_interval
from gpudsl.model.syntax import Piece, Require

Test: TypeAlias = tuple[int, int, int]
"""A field, a mask, and the value of those bits."""


class Fields:
    def __init__(
        self,
        tables: Tables,
        scope: FormScope,
        feature: Callable[[str], str],
        known: dict[object, int],
    ) -> None:
        """Forms share `known`, the expressions written so far."""
        self.tables, self.scope, self._feature, self._known = tables, scope, feature, known
        self.names = [*scope.operands, *(n for n in scope.slots if n not in scope.operands)]
        for name, slot in scope.slots.items():
            if slot.bits > 64 or len(self.names) > 255:
                raise error("limit", f"C holds 255 fields of 64 bits, and `{name}` is beyond that")

    def index(self, name: str) -> int:
        """That of the result, for an operand tied to one."""
        operand = self.scope.operands.get(name)
        return self.names.index(operand.tied_to or name if operand else name)

    def expression(self, expr: Expr) -> int:
        key = (expr, tuple(map(self._read, self.scope.fields(Require(expr, "")))))
        if key not in self._known:
            self._known[key] = self.tables.expression(to_c(expr, self._read, self._test))
        return self._known[key]

    def _read(self, name: str) -> tuple[str, Interval]:
        return f"f[{self.index(name)}]", unsigned_interval(self.scope.slot(name).bits)

    def _test(self, feature: str) -> str:
        return f"\"{self._feature(feature)}\"[set_of[inst->cpu]] == '1'"

    def pieces(self, pieces: Iterable[Piece]) -> list[Row]:
        rows: list[Row] = []
        for piece in pieces:
            for done in range(0, piece.width, 64):
                low, width = piece.low + done, min(piece.width - done, 64)
                held = max(0, min(width, self.scope.slot(piece.field).bits - low))
                mask = (1 << held) - 1
                place = (self.index(piece.field), width, low if held else 0, piece.at + done)
                rows.append((*place, mask, mask * piece.invert))
        return rows

    def tests(self, mask: int, value: int) -> list[Test]:
        """`mask` and `value` span all the fields, as the scope packs them."""
        own = [(n, self.scope.slot(x)) for n, x in enumerate(self.names) if self.index(x) == n]
        return [(n, slot.read(mask), slot.read(value)) for n, slot in own if slot.read(mask)]
