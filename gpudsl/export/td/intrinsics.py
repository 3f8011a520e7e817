"""LLVM's intrinsics, for target nodes that stand for one."""

from __future__ import annotations

from functools import cache
from importlib import resources
from typing import NamedTuple

import msgspec

from gpudsl.model.nodes import Node
from gpudsl.model.types import POINTER, type_info


class IntrinsicSignature(NamedTuple):
    results: list[str]
    operands: list[str]
    """Value types. `*` is one that the call chooses, and `!` follows a constant (ImmArg)."""
    flags: list[str]
    """What TableGen wants of an instruction that a pattern with it selects."""


class KnownIntrinsic(NamedTuple):
    record: str
    signature: IntrinsicSignature

    @property
    def constants(self) -> list[bool]:
        return [name.endswith("!") for name in self.signature.operands]


@cache
def known_intrinsics() -> dict[str, KnownIntrinsic]:
    """Those of LLVM 22 for any target and for GPUs, by their names in IR.

    The file has each signature with its records' names, and `=name` where the IR's differs.
    """
    data = resources.files(__package__).joinpath("intrinsics22.json").read_bytes()
    found = {}
    for signature, names in msgspec.json.decode(data, type=list[tuple[IntrinsicSignature, str]]):
        for record, _, name in (entry.partition("=") for entry in names.split()):
            found[name or f"llvm.{record.replace('_', '.')}"] = KnownIntrinsic(
                f"int_{record}", signature
            )
    return found


def intrinsic_of(node: Node) -> KnownIntrinsic | None:
    """The intrinsic that LLVM knows by the node's name for it, if their types agree."""
    name = node.intrinsic
    while name and name not in known_intrinsics():  # a name may end in the types of an overload
        name = name.rpartition(".")[0]
    if not name or node.variadic:
        return None
    found = known_intrinsics()[name]
    theirs = [*found.signature.results, *found.signature.operands]
    if name != node.intrinsic and not any("*" in each for each in theirs):
        return None
    ours = [*node.results, *(slot.type for slot in node.operands)]
    if len(node.results) != len(found.signature.results) or len(ours) != len(theirs):
        return None
    variables = dict(node.variables)

    def agree(own: str, other: str) -> bool:
        if own in variables or other in ("*", own):
            return True
        return other == POINTER and bool(own) and type_info(own).kind == "int"

    return found if all(map(agree, ours, (each.rstrip("!") for each in theirs))) else None
