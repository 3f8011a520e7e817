"""The operators and leaves of a pattern's source in TableGen."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from gpudsl.export.c_expr import CValue, TooWide, to_c
from gpudsl.export.td.alternatives import outputs_of
from gpudsl.export.td.document import Document, listed, string
from gpudsl.export.td.intrinsics import KnownIntrinsic, intrinsic_of
from gpudsl.export.text import identifier
from gpudsl.model import trees
from gpudsl.model.expr import Expr
from gpudsl.model.instructions import FLAGS
from gpudsl.model.intervals import Interval, immediate_interval
from gpudsl.model.nodes import Node, Slot
from gpudsl.model.patterns import Variable
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.trees import Tree, format_tree, subtrees, types_of
from gpudsl.model.types import POINTER, type_info, width
from gpudsl.semantics.conditions import admitted

_ONLY_IN_CPP = ("uaddo", "saddo", "usubo", "ssubo", "uaddo_carry", "usubo_carry")
_OF_INTEGERS = ("atomic_load", "atomic_store", "atomic_swap")
_NARROW = ("extload", "sextload", "zextload", "truncstore")
_BOUNDS = {"int": "SDTCisInt", "float": "SDTCisFP", "vector": "SDTCisVec"}
_FACTS = {
    "one_use": "N->hasOneUse()",
    "address_space": "cast<MemSDNode>(N)->getAddressSpace()",
    "volatile": "cast<MemSDNode>(N)->isVolatile()",
    "ordering": "unsigned(cast<MemSDNode>(N)->getMergedOrdering())",
    "contract": "N->getFlags().hasAllowContract()",
    "no_signed_zeros": "N->getFlags().hasNoSignedZeros()",
}


def value_type(name: str) -> str:
    return "OtherVT" if name == "label" else name


class Nodes:
    def __init__(self, document: Document) -> None:
        self._document, self._target = document, document.view.target
        # TableGen refuses a pattern whose node has an effect that its instructions lack.
        self._flags: dict[str, set[str]] = {}
        self._storing: set[str] = set()
        """Nodes for which an instruction that stores is selected."""
        named = document.model.instruction_named
        for pattern in document.model.patterns:
            flags: set[str] = {flag for name in pattern.emits for flag in named[name].flags}
            for tree in subtrees(pattern.match):
                if isinstance(tree, trees.Apply):
                    self._flags[tree.node] = self._flags.get(tree.node, flags) & flags
                    self._storing |= {tree.node} if "MayStore" in flags else set()

    def code(self, expr: Expr, type_name: str, source: str) -> CValue:
        """C++ for an expression of one immediate, which `source` gives, perhaps sign-extended."""

        def field(name: str) -> tuple[str, Interval]:
            if width(type_name) > 64:
                raise TooWide(name)
            return source + " & 1" * (type_name == "i1"), immediate_interval(type_name)

        def feature(name: str) -> str:
            return f"Subtarget->hasFeature({self._target}::{self._document.feature_name[name]})"

        return to_c(expr, field, feature)

    def declare(self, node: Node, anew: bool = False) -> str:
        """With `anew`, a standard node too, where TableGen's own profile is too narrow."""
        is_standard = node.name in STANDARD_NODES
        if is_standard and node.name not in _ONLY_IN_CPP and not anew:
            return node.name
        if intrinsic := intrinsic_of(node):
            return self._intrinsic(node, intrinsic)
        word = identifier(node.name)
        opcode = f"ISD::{word.upper()}" if is_standard else f"{self._target}ISD::{word}"
        if not is_standard:
            self._document.hook(
                "node", opcode, f"lowering makes it {node.intrinsic and 'from'} {node.intrinsic}"
            )
        return self._node(node, self._target + word, opcode, node.chained)

    def added_size(self, node: Node) -> int:
        """How much more TableGen counts for the node than the selector does."""
        if not (intrinsic := intrinsic_of(node)):
            return 0
        return 5 if self._agrees(node, intrinsic) else 1

    def _agrees(self, node: Node, intrinsic: KnownIntrinsic) -> bool:
        """TableGen wants all of an intrinsic's effects as flags, and no other store."""
        effects = set(intrinsic.signature.flags)
        stores_alike = "MayStore" in effects or node.name not in self._storing
        return stores_alike and effects <= self._flags.get(node.name, effects)

    def _intrinsic(self, node: Node, intrinsic: KnownIntrinsic) -> str:
        if self._agrees(node, intrinsic):
            return intrinsic.record
        # The same node is matched by the intrinsic's number, which follows any chain.
        chained = bool(intrinsic.signature.flags)
        word = intrinsic.record.removeprefix("int_")
        opcode = "ISD::INTRINSIC_W_CHAIN" if node.results else "ISD::INTRINSIC_VOID"
        opcode = opcode if chained else "ISD::INTRINSIC_WO_CHAIN"
        operands = (Slot("intrinsic", POINTER), *node.operands)
        stores = node.name in self._storing
        shape = replace(node, operands=operands, may_store=stores, commutative=False)
        call = self._node(shape, f"call_{word}", opcode, chained)
        names = [f"node:$x{index}" for index in range(len(node.operands))]
        test = f"return N->getConstantOperandVal({chained:d}) == Intrinsic::{word};"
        inner = f"({call} {', '.join(['(iPTR srcvalue)', *names])})"
        body = f"PatFrag<(ops {', '.join(names)}), {inner}, [{{ {test} }}]>"
        return self._document.helper(f"is_{intrinsic.record}", body)

    def _node(self, node: Node, record: str, opcode: str, chained: bool) -> str:
        is_standard = node.name in STANDARD_NODES
        slots = [*node.results, *(s.type if s.role != "type" else "label" for s in node.operands)]
        bounds, first, rules = dict(node.variables), dict[str, int](), []
        for index, name in enumerate(slots):
            if name in first:
                rules.append(f"SDTCisSameAs<{index}, {first[name]}>")
            elif name in bounds:
                first[name] = index
                rules += [f"{_BOUNDS[bounds[name]]}<{index}>"] if bounds[name] in _BOUNDS else []
            else:
                rules.append(f"SDTCisVT<{index}, {value_type(name or 'label')}>")
        count = -1 if node.variadic else len(node.operands)
        backed = self._flags.get(node.name, set(FLAGS))
        properties = {
            "SDNPHasChain": chained,
            "SDNPMayLoad": node.may_load and "MayLoad" in backed,
            "SDNPMayStore": node.may_store and "MayStore" in backed,
            "SDNPMemOperand": is_standard and chained,
            "SDNPSideEffect": node.side_effects and "UnmodeledSideEffects" in backed,
            "SDNPCommutative": node.commutative,
        }
        profile = f"SDTypeProfile<{len(node.results)}, {count}, {listed(rules)}>"
        held = listed(name for name, has in properties.items() if has)
        return self._document.helper(record, f"SDNode<{string(opcode)}, {profile}, {held}>")

    def operator(self, tree: trees.Apply) -> tuple[str, list[Tree]]:
        """What stands first in the DAG, and the operands that TableGen's node has."""
        held = (*tree.types, *(name for arg in tree.args for name in types_of(arg)))
        floats = tree.node in _OF_INTEGERS and any(type_info(t).kind == "float" for t in held)
        name = self.declare(self._document.model.node_named[tree.node], anew=floats)
        args = list(tree.args)
        tests = [self._test(fact) for fact in tree.facts]
        words = [f"{fact.name}{'_'.join(map(str, fact.values))}" for fact in tree.facts]
        if tree.node in _NARROW and isinstance(memory := args.pop(0), trees.Token):
            kind = "IsStore" if tree.node == "truncstore" else "IsLoad"
            lets = f" {{ let {kind} = true; let MemoryVT = {memory.text}; }}"
            name = self._fragment(f"{name}_{memory.text}", name, len(args), "", lets)
        elif tree.node in ("fp_to_sint_sat", "fp_to_uint_sat"):
            args.append(trees.Token(type_info(tree.types[0]).element))
        elif tree.node == "addrspacecast":
            for end, space in zip(("Src", "Dest"), args[1:], strict=True):
                if isinstance(space, trees.Const):
                    getter = f"cast<AddrSpaceCastSDNode>(N)->get{end}AddressSpace()"
                    tests.append(f"{getter} == {space.value}")
                    words.append(str(space.value))
            del args[1:]
        elif tree.node == "atomic_fence":
            name = self._document.helper("any_fence", "PatFrag<(ops), (atomic_fence timm, timm)>")
        if tests:
            code = f", [{{ return {' && '.join(tests)}; }}]"
            name = self._fragment("_".join([name, *words]), name, len(args), code, "")
        return name, args

    def _fragment(self, name: str, inner: str, count: int, code: str, lets: str) -> str:
        operands = ", ".join(f"node:$x{index}" for index in range(count))
        body = f"PatFrag<(ops {operands}), ({inner} {operands}){code}>{lets}"
        return self._document.helper(name, body)

    def _test(self, fact: trees.Fact) -> str:
        getter = _FACTS.get(fact.name, f"get_{identifier(fact.name)}(N)")
        if fact.name not in _FACTS:
            self._document.hook("predicate", getter, f"gives the node's {fact.name}")
        return f"({' || '.join(f'{getter} == {value}' for value in fact.values)})"

    def immediate(self, variable: Variable, target: bool) -> str:
        """The leaf that matches an immediate variable."""
        is_float = type_info(variable.type).kind == "float"
        if (condition := admitted(variable)) == 1:
            return "fpimm" if is_float else "timm" if target else "imm"
        source = "Imm.bitcastToAPInt().getZExtValue()" if is_float else "Imm"
        test = self.code(condition, variable.type, source)
        kind = "FPImmLeaf" if is_float else "TImmLeaf" if target else "ImmLeaf"
        body = f"{kind}<{variable.type}, [{{ {test.body(test.text)} }}]>"
        return self._document.helper(f"{variable.type}_{variable.name}", body)

    def constant(self, tree: trees.Const) -> str:
        """The leaf that matches a float or a vector."""
        name = f"{tree.type}_{tree.value:#x}"
        if not type_info(tree.type).vector:
            test = f"Imm.bitcastToAPInt() == {tree.value:#x}ULL"
            return self._document.helper(name, f"FPImmLeaf<{tree.type}, [{{ return {test}; }}]>")
        self._document.hook("predicate", "hasBits", "whether a build_vector has these bits, in hex")
        test = f'hasBits(N, "{tree.value:x}")'
        body = f"PatLeaf<({tree.type} (build_vector)), [{{ return {test}; }}]>"
        return self._document.helper(name, body)

    def constant_vector(self, name: str) -> str:
        self._document.hook(
            "complex_pattern", "selectConstantVector", "gives its bits as one number"
        )
        body = f'ComplexPattern<{name}, 1, "selectConstantVector", [build_vector]>'
        return self._document.helper(f"constant_{name}", body)

    def complex_pattern(self, choice: trees.Choice, names: Sequence[str]) -> str:
        kind, outputs = types_of(choice)[0], outputs_of(choice)
        stem = outputs[0].name if outputs else ""
        words = [output.name.removeprefix(stem).strip("_") for output in outputs[1:]]
        method = identifier("_".join(["select", kind, *names, *words]))
        self._document.hook("complex_pattern", method, f"matches {format_tree(choice)}")
        body = f"ComplexPattern<{kind}, {len(outputs)}, {string(method)}>"
        return self._document.helper(method, body)
