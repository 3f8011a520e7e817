"""LLVM's nodes as standard nodes where they are the same, and as the target's own otherwise."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from gpudsl.importers.tablegen.conditions import Access
from gpudsl.importers.tablegen.dump import Dump, natural
from gpudsl.importers.tablegen.ledger import unique
from gpudsl.importers.tablegen.signatures import OpSignature, Signatures
from gpudsl.importers.tablegen.types import OTHER
from gpudsl.model.nodes import Bound, Node, NodeTypeError, Role, Slot, TypeRule, result_types
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.trees import Apply, Fact, Token, Tree, types_of
from gpudsl.model.types import LABEL

_ACCESSES = {
    ("ISD::LOAD", "plain"): "load", ("ISD::LOAD", "ext"): "extload",
    ("ISD::LOAD", "sext"): "sextload", ("ISD::LOAD", "zext"): "zextload",
    ("ISD::STORE", "plain"): "store", ("ISD::STORE", "trunc"): "truncstore",
}  # fmt: skip
_BOUNDS: dict[str, Bound] = {"int": "int", "pointer": "int", "float": "float", "vector": "vector"}
_LETTERS: dict[Bound, str] = {"any": "T", "int": "I", "float": "F", "vector": "V"}


class Argument(NamedTuple):
    tree: Tree
    role: Role = "value"

    @property
    def type(self) -> str:
        return self.tree.text if isinstance(self.tree, Token) else types_of(self.tree)[0]


def _fits(node: Node, args: Sequence[Argument], types: tuple[str, ...]) -> bool:
    for slot, arg in zip(node.operands, args, strict=False):
        if slot.role != arg.role and (slot.role != "value" or isinstance(arg.tree, Token)):
            return False
    try:
        return result_types(node, [arg.type for arg in args], types) == types
    except NodeTypeError:
        return False


class NodeReader:
    def __init__(self, dump: Dump, signatures: Signatures, target: str) -> None:
        self._dump, self._signatures, self._target = dump, signatures, target
        self._own: dict[str, Node] = {}
        self._variants: dict[Node, str] = {}
        self._declare = cache(_declare)
        self._used: set[str] = set()
        self._standard = {f"ISD::{name.upper()}": name for name in STANDARD_NODES}
        for name in STANDARD_NODES:
            if (signature := signatures.of(name)) and signature.opcode.startswith("ISD::"):
                self._standard[signature.opcode] = name

    def apply(
        self,
        signature: OpSignature,
        args: list[Argument],
        types: tuple[str, ...],
        access: Access = Access(),
        facts: tuple[Fact, ...] = (),
    ) -> Apply:
        if signature.opcode == "ISD::SELECT_CC" and len(args) == 5:
            compare = self._signatures.of("setcc") or signature
            test = Argument(self.apply(compare, [args[0], args[1], args[4]], ("i1",)))
            return self.apply(self._signatures.of("select") or compare, [test, *args[2:4]], types)
        name, standard_args = self._as_standard(signature, args, types, access)
        if name and _fits(STANDARD_NODES[name], standard_args, types):
            return Apply(name, types, tuple(arg.tree for arg in standard_args), facts)

        # What the node is tested for becomes part of its name, as in `setcc_seteq`.
        tokens = [arg.type for arg in args if isinstance(arg.tree, Token)]
        words = [signature.record.name, *tokens, access.form, access.memory, access.element]
        values = [arg for arg in args if not isinstance(arg.tree, Token)]
        node = self._declare(signature, tuple(not isinstance(arg.tree, Token) for arg in args))
        if not _fits(node, values, types):
            slots = (
                Slot(slot.name, arg.type, arg.role if arg.role == "label" else "value")
                for slot, arg in zip(node.operands, values, strict=True)
            )
            node = replace(node, results=types, operands=tuple(slots), variables=(), rules=())
        self._used.add(signature.record.name)
        name = self._register(replace(node, name="_".join(filter(None, words))))
        return Apply(name, types, tuple(arg.tree for arg in values), facts)

    def _as_standard(
        self, signature: OpSignature, args: list[Argument], types: tuple[str, ...], access: Access
    ) -> tuple[str | None, list[Argument]]:
        name = self._standard.get(signature.opcode)
        if signature.opcode in ("ISD::LOAD", "ISD::STORE"):
            name = _ACCESSES.get((signature.opcode, access.form))
            if access.form != "plain":
                memory = Argument(Token(access.memory), "type")
                return name if access.memory and not access.element else None, [memory, *args]
        elif name == "atomic_store" and ("pointer", 0) in (c[:2] for c in signature.constraints):
            args = args[::-1]  # before LLVM 18 its address came first
        accessed = types[0] if types else args[0].type if args else ""
        whole = access.memory in ("", accessed) and access.form in ("", "plain")
        return name if whole and not access.element else None, args

    def _register(self, node: Node) -> str:
        if node not in self._variants:
            name = f"{self._target}_{node.name}" if node.name in STANDARD_NODES else node.name
            name = self._variants[node] = unique(name, self._own)
            self._own[name] = replace(node, name=name)
        return self._variants[node]

    def own(self) -> tuple[Node, ...]:
        """Those that patterns use, and the rest of the target's own."""
        for name in sorted(self._dump.members("SDNode") - self._used, key=natural):
            signature = self._signatures.of(name)
            if signature and "::" in signature.opcode and not signature.opcode.startswith("ISD::"):
                variadic = signature.operands < 0
                count = 1 if variadic else signature.operands
                self._register(replace(_declare(signature, (True,) * count), variadic=variadic))
        return tuple(self._own[name] for name in sorted(self._own, key=natural))


def _declare(signature: OpSignature, kept: tuple[bool, ...]) -> Node:
    """The node with as many operands as `kept` is long, less those that it marks False."""
    count = signature.results + len(kept)
    leader = list(range(count))
    rules = [c for c in signature.constraints if 0 <= c.at < count and 0 <= c.other < count]
    for rule in rules:
        if rule.kind == "same":
            low, high = sorted((leader[rule.at], leader[rule.other]))
            leader = [low if each == high else each for each in leader]
    types = {leader[rule.at]: rule.type for rule in rules if rule.kind == "type"}
    bounds = {leader[rule.at]: _BOUNDS[rule.kind] for rule in rules if rule.kind in _BOUNDS}

    positions = [*range(signature.results)]
    positions += (signature.results + index for index, keep in enumerate(kept) if keep)
    variables: dict[str, Bound] = {}
    for group in (leader[position] for position in positions):
        if group not in types:
            bound = bounds.get(group, "any")
            earlier = sum(each == bound for each in variables.values())
            types[group] = _LETTERS[bound] + (str(earlier + 1) if earlier else "")
            variables[types[group]] = bound

    def slot(position: int) -> Slot:
        index, name = position - signature.results, types[leader[position]]
        if name == OTHER:
            return Slot(f"op{index}", LABEL, "label")
        return Slot(f"op{index}", name, "immediate" if index in signature.immediates else "value")

    relations = []
    for rule in rules:
        a, b = types.get(leader[rule.at], ""), types.get(leader[rule.other], "")
        match rule.kind:
            case "narrower" | "same_size" | "element_of" if a in variables and b in variables:
                relations.append(TypeRule(rule.kind, a, b))
    has = signature.properties.__contains__
    touches_memory = has("SDNPMayLoad") or has("SDNPMayStore")
    return Node(
        signature.record.name,
        tuple(slot(position).type for position in range(signature.results)),
        tuple(map(slot, positions[signature.results :])),
        tuple(variables.items()),
        tuple(relations),
        commutative=has("SDNPCommutative") and kept[:2] == (True, True),
        may_load=has("SDNPMayLoad"),
        may_store=has("SDNPMayStore"),
        side_effects=has("SDNPSideEffect"),
        has_chain=has("SDNPHasChain") and not (touches_memory or has("SDNPSideEffect")),
        convergent=has("IntrConvergent"),
        intrinsic=signature.intrinsic,
        description=signature.opcode,
        source=signature.record.source,
    )
