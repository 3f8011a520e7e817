"""Type inference by narrowing sets of types, as TableGen does it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from gpudsl.importers.tablegen.ledger import Inexpressible
from gpudsl.importers.tablegen.signatures import Constraint
from gpudsl.model.types import POINTER, TypeInfo, type_info

Relation = Callable[[TypeInfo, TypeInfo], bool]


def _narrower(a: TypeInfo, b: TypeInfo) -> bool:
    return (a.kind, a.vector, a.lanes) == (b.kind, b.vector, b.lanes) and a.bits < b.bits


_RELATIONS: dict[str, Relation] = {
    "narrower": _narrower,
    "same_size": lambda a, b: a.bits == b.bits,
    "same_lanes": lambda a, b: (a.vector, a.lanes) == (b.vector, b.lanes),
    "element_of": lambda a, b: b.vector and not a.vector and a.element == b.element,
    "part_of": lambda a, b: a.vector and a.element == b.element and a.lanes < b.lanes,
}
_BOUNDS: dict[str, Callable[[TypeInfo], bool]] = {
    "int": lambda info: info.kind == "int",
    "float": lambda info: info.kind == "float",
    "vector": lambda info: info.vector,
    "pointer": lambda info: info.kind == "int" and not info.vector,
}


@cache
def _within(types: tuple[str, ...], bound: str) -> tuple[str, ...]:
    """A type that the model cannot take apart, such as a scalable vector, passes any bound."""
    infos = zip(types, map(type_info, types), strict=True)
    return tuple(t for t, info in infos if _BOUNDS[bound](info) or t.startswith("nxv"))


@cache
def _related(kind: str, a: tuple[str, ...], b: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    pairs = [
        (x, y)
        for x in a
        for y in b
        if not (type_info(x).bits and type_info(y).bits)
        or _RELATIONS[kind](type_info(x), type_info(y))
    ]
    return tuple(tuple(dict.fromkeys(pair[side] for pair in pairs)) for side in (0, 1))


class Cell:
    """The type of one value, as far as it is known."""

    __slots__ = ("_parent", "bounds", "types")

    def __init__(self) -> None:
        self._parent: Cell | None = None
        self.types: tuple[str, ...] | None = None
        """The candidates, likeliest first; None while any would do."""
        self.bounds: tuple[str, ...] = ()

    @property
    def root(self) -> Cell:
        while self._parent:
            self = self._parent
        return self

    @property
    def type(self) -> str:
        """Once solved."""
        return (self.root.types or (POINTER,))[0]

    def restrict(self, types: Sequence[str]) -> None:
        root = self.root
        if tuple(types) == (POINTER,):
            root.bounds += ("pointer",)
        elif root.types is None:
            root.types = tuple(types)
        else:
            root.types = tuple(name for name in root.types if name in types)

    def unite(self, other: Cell) -> None:
        root, other = self.root, other.root
        if root is not other:
            other._parent = root
            root.bounds += other.bounds
            if other.types is not None:
                root.restrict(other.types)


class Inference:
    """The types of one pattern."""

    def __init__(self, legal: tuple[str, ...]) -> None:
        self._legal = legal
        self._cells: list[Cell] = []
        self._relations: list[tuple[str, Cell, Cell]] = []
        self._wishes: list[tuple[Cell, Cell | str]] = []

    def cell(self, types: Sequence[str] = ()) -> Cell:
        self._cells.append(cell := Cell())
        if types:
            cell.restrict(types)
        return cell

    def prefer(self, cell: Cell, like: Cell | str) -> None:
        """Settles a type that the rules leave open."""
        self._wishes.append((cell, like))

    def constrain(self, constraints: Iterable[Constraint], cells: Sequence[Cell]) -> None:
        for kind, at, other, stated in constraints:
            if not (0 <= at < len(cells) and 0 <= other < len(cells)):
                continue
            cell = cells[at]
            if kind == "type":
                cell.restrict((stated,))
            elif kind == "same":
                cell.unite(cells[other])
            elif kind in _BOUNDS:
                cell.root.bounds += (kind,)
            elif kind == "element_is":
                self._relations.append(("element_of", self.cell((stated,)), cell))
            elif kind in _RELATIONS:
                self._relations.append((kind, cell, cells[other]))

    def solve(self) -> None:
        roots = [cell for cell in self._cells if cell.root is cell]
        for cell in roots:
            types = self._legal if cell.types is None else cell.types
            for bound in cell.bounds:
                types = _within(types, bound)
            cell.types = types
        self._propagate()
        if not all(cell.types for cell in roots):
            raise Inexpressible("no legal types fit it")
        for cell in roots:
            if "pointer" in cell.bounds and len(cell.types or ()) > 1:
                cell.types = (POINTER,)
        for cell, like in self._wishes:
            self._settle(cell.root, like if isinstance(like, str) else like.type)
        for cell in roots:
            self._settle(cell, cell.type)

    def _settle(self, cell: Cell, name: str) -> None:
        if cell.types and len(cell.types) > 1 and name in cell.types:
            cell.types = (name,)
            self._propagate()

    def _propagate(self) -> None:
        changed = bool(self._relations)
        while changed:
            changed = False
            for kind, first, second in self._relations:
                a, b = first.root, second.root
                if a is not b:
                    before = a.types or (), b.types or ()
                    a.types, b.types = _related(kind, *before)
                    changed |= (len(a.types), len(b.types)) != tuple(map(len, before))
