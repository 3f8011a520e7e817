"""Type inference by narrowing sets of types, as TableGen does it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache

from gpudsl.model.types import POINTER, TypeInfo, type_info


def _narrower(a: TypeInfo, b: TypeInfo) -> bool:
    return (a.kind, a.vector, a.lanes) == (b.kind, b.vector, b.lanes) and a.bits < b.bits


_RELATIONS: dict[str, Callable[[TypeInfo, TypeInfo], bool]] = {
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


class TypeCell:
    """The type of one value, as far as it is known.

    What contradicts that is only noted, so that a caller can still say which types clash.
    """

    __slots__ = ("_parent", "bounds", "clashes", "types")

    def __init__(self) -> None:
        self._parent = self
        self.types: tuple[str, ...] | None = None
        """The candidates, likeliest first; None while any would do."""
        self.bounds: tuple[str, ...] = ()
        self.clashes = False

    @property
    def root(self) -> TypeCell:
        cell = self
        while cell._parent is not cell:
            cell._parent = cell._parent._parent
            cell = cell._parent
        return cell

    @property
    def type(self) -> str:
        """The likeliest candidate; '' while there is none."""
        return (self.root.types or ("",))[0]

    def restrict(self, types: Sequence[str]) -> bool:
        """Keep only these candidates. False if that would leave none."""
        root = self.root
        if tuple(types) == (POINTER,):
            root.bounds += ("pointer",)
            return True
        kept = tuple(types if root.types is None else (t for t in root.types if t in types))
        root.types = kept or root.types
        root.clashes |= not kept
        return bool(kept)

    def suggest(self, name: str) -> bool:
        """Settle on this type if it is one of several that would do."""
        root = self.root
        is_open = root.types is None or (len(root.types) > 1 and name in root.types)
        if name and is_open:
            root.types = (name,)
        return is_open

    def unite(self, other: TypeCell) -> None:
        root, other = self.root, other.root
        if root is not other and (other.types is None or root.restrict(other.types)):
            other._parent = root
            root.bounds += other.bounds


class TypeInference:
    """The types of one pattern or expression."""

    def __init__(self) -> None:
        self._cells: list[TypeCell] = []
        self._relations: list[tuple[str, TypeCell, TypeCell, int]] = []
        self._wishes: list[tuple[TypeCell, TypeCell | str]] = []

    def cell(self, types: Sequence[str] = ()) -> TypeCell:
        self._cells.append(cell := TypeCell())
        if types:
            cell.restrict(types)
        return cell

    def prefer(self, cell: TypeCell, like: TypeCell | str) -> None:
        """For `solve` to settle a type that the rules leave open."""
        self._wishes.append((cell, like))

    def constrain(self, kind: str, cell: TypeCell, other: TypeCell, lanes: int = 0) -> None:
        """A bound on `cell`, or how it stands to `other`, which has `lanes` if that is known."""
        if kind == "same":
            cell.unite(other)
        elif kind in _BOUNDS:
            cell.root.bounds += (kind,)
        elif kind in _RELATIONS:
            self._relations.append((kind, cell, other, lanes))

    def solve(self, legal: tuple[str, ...]) -> bool:
        """Give every cell one type, a legal one unless it has candidates. False if none fit."""
        roots = [cell for cell in self._cells if cell.root is cell]
        for cell in roots:
            cell.types = legal if cell.types is None else cell.types
            for bound in cell.bounds:
                cell.types = _within(cell.types, bound)
        self.propagate()
        if not all(cell.types for cell in roots) or any(cell.clashes for cell in self._cells):
            return False
        for cell in roots:
            if "pointer" in cell.bounds and len(cell.types or ()) > 1:
                cell.types = (POINTER,)
        for cell, like in (*self._wishes, *zip(roots, roots, strict=True)):
            if cell.suggest(like if isinstance(like, str) else like.type):
                self.propagate()
        return True

    def propagate(self) -> None:
        """Narrow related cells until nothing changes. Both ways, since facts flow up and down."""
        while sum(_narrow(*each) for each in (*self._relations, *reversed(self._relations))):
            pass


def _narrow(kind: str, first: TypeCell, second: TypeCell, lanes: int) -> bool:
    a, b = first.root, second.root
    before = a.types, b.types
    if a.types is not None and b.types is not None:
        if a is not b:
            for cell, kept in zip((a, b), _related(kind, a.types, b.types), strict=True):
                cell.types = kept or cell.types
                cell.clashes |= not kept
    elif kind == "element_of" and b.type:
        a.suggest(type_info(b.type).element)
    elif kind == "element_of" and a.type and lanes:
        b.suggest(f"v{lanes}{a.type}")
    return [set(each or ()) for each in before] != [set(a.types or ()), set(b.types or ())]
