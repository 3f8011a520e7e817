"""Arrays, objects and functions of generated C++, each defined once and ahead of its uses."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable

from gpudsl.export.c_expr import to_c
from gpudsl.model.expr import Expr
from gpudsl.model.intervals import Interval


def braced(*items: object) -> str:
    texts = (str(item).lower() if isinstance(item, bool) else str(item) for item in items)
    return f"{{{', '.join(texts)}}}"


def int64(value: int) -> str:
    """The nearest that the type holds."""
    return (
        "INT64_MIN" if value <= -1 << 63 else "INT64_MAX" if value >= (1 << 63) - 1 else str(value)
    )


def uint64(value: int) -> str:
    value &= (1 << 64) - 1
    return str(value) if value < 256 else f"{value:#x}u"


class CppDefinitions:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._names: dict[str, str] = {}
        self._counts = Counter[str]()

    def _named(self, stem: str, text: str) -> str:
        """`text` has its name as its first `@`."""
        if text not in self._names:
            self._names[text] = name = f"{stem}{self._counts[stem]}"
            self._counts[stem] += 1
            self.lines.append(text.replace("@", name, 1))
        return self._names[text]

    def array(self, kind: str, stem: str, rows: Iterable[object]) -> str:
        """What an `ArrayRef` can be made from."""
        if not (items := list(map(str, rows))):
            return "{}"
        lines = [""]
        for item in items:
            if lines[-1] and (len(lines[-1]) + len(item) > 90 or len(item) > 40):
                lines.append("")
            lines[-1] += f" {item},"
        body = lines[0].strip(" ,") if len(lines) == 1 else "".join(f"\n {x}" for x in lines) + "\n"
        return self._named(stem, f"static {kind} const @[] = {{{body}}};")

    def pointer(self, kind: str, stem: str, value: str) -> str:
        return "&" + self._named(stem, f"static {kind} const @ = {value};")

    def formula(
        self, expr: Expr, field: Callable[[str], tuple[str, Interval]], features: frozenset[str]
    ) -> str:
        """A function of the array `f`."""
        value = to_c(expr, field, lambda name: str(int(name in features)))
        body = "\n  ".join([*value.statements, f"return {value.text};"])
        return self._named("formula", f"static int64_t @(const uint64_t *f) {{\n  {body}\n}}")
