"""SelectionDAG's standard nodes, under the names that TableGen gives them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from gpudsl.model.nodes import Bound, Node, Slot, TypeRule

_BOUNDS: dict[str, Bound] = {
    "T": "any", "U": "any", "I": "int", "J": "int", "P": "int", "F": "float", "G": "float",
    "V": "vector",
}  # fmt: skip


def _profile(results: str, *rules: TypeRule, **operands: str | Slot) -> Node:
    slots = tuple(
        Slot(name, slot) if isinstance(slot, str) else replace(slot, name=name)
        for name, slot in operands.items()
    )
    used = {*results.split(), *(slot.type for slot in slots)}
    variables = tuple(item for item in _BOUNDS.items() if item[0] in used)
    return Node("", tuple(results.split()), slots, variables, rules)


def _nodes(names: str, profile: Node, **flags: bool) -> Iterator[Node]:
    return (replace(profile, name=name, **flags) for name in names.split())


def _narrower(a: str, b: str) -> TypeRule:
    return TypeRule("narrower", a, b)


def _arithmetic() -> Iterator[Node]:
    binary = _profile("I", lhs="I", rhs="I")
    yield from _nodes("add mul mulhs mulhu and or xor", binary, commutative=True)
    yield from _nodes("smin smax umin umax saddsat uaddsat", binary, commutative=True)
    yield from _nodes("sub sdiv udiv srem urem ssubsat usubsat", binary)
    yield from _nodes("shl srl sra rotl rotr", _profile("I", value="I", amount="J"))
    yield from _nodes("fshl fshr", _profile("I", high="I", low="I", amount="I"))
    unary = _profile("I", value="I")
    yield from _nodes("abs ctpop ctlz cttz ctlz_zero_undef cttz_zero_undef", unary)
    yield from _nodes("bswap bitreverse", unary)
    yield from _nodes("uaddo saddo", _profile("I i1", lhs="I", rhs="I"), commutative=True)
    yield from _nodes("usubo ssubo", _profile("I i1", lhs="I", rhs="I"))
    carrying = _profile("I i1", lhs="I", rhs="I", carry="i1")
    yield from _nodes("uaddo_carry", carrying, commutative=True)
    yield from _nodes("usubo_carry", carrying)
    yield from _nodes("umullohi smullohi", _profile("I I", lhs="I", rhs="I"), commutative=True)

    binary = _profile("F", lhs="F", rhs="F")
    yield from _nodes("fadd fmul fminnum fmaxnum fminimum fmaximum", binary, commutative=True)
    yield from _nodes("fsub fdiv frem fpow fcopysign", binary)
    yield from _nodes("fma fmad", _profile("F", a="F", b="F", c="F"), commutative=True)
    unary = _profile("F", value="F")
    yield from _nodes("fneg fabs fsqrt fsin fcos fexp2 flog2 fcanonicalize", unary)
    yield from _nodes("ffloor fceil ftrunc frint fnearbyint fround froundeven", unary)
    yield from _nodes("fldexp", _profile("F", value="F", exponent="I"))
    yield from _nodes("is_fpclass", _profile("i1", value="F", mask=Slot("", "i32", "immediate")))


def _conversions() -> Iterator[Node]:
    yield from _nodes("sext zext anyext", _profile("I", _narrower("J", "I"), value="J"))
    yield from _nodes("trunc", _profile("I", _narrower("I", "J"), value="J"))
    yield from _nodes("fpextend", _profile("F", _narrower("G", "F"), value="G"))
    yield from _nodes("fpround", _profile("F", _narrower("F", "G"), value="G"))
    yield from _nodes("sint_to_fp uint_to_fp", _profile("F", value="I"))
    yield from _nodes("fp_to_sint fp_to_uint", _profile("I", value="F"))
    yield from _nodes("fp_to_sint_sat fp_to_uint_sat", _profile("I", value="F"))
    yield from _nodes("bitconvert", _profile("T", TypeRule("same_size", "T", "U"), value="U"))
    inner = Slot("", "J", "type")
    yield from _nodes("sext_inreg", _profile("I", _narrower("J", "I"), value="I", inner=inner))
    space = Slot("", "i32", "immediate")
    yield from _nodes("addrspacecast", _profile("I", value="J", source=space, destination=space))

    yield from _nodes("setcc", _profile("i1", lhs="T", rhs="T", cond=Slot("", "", "condition")))
    yield from _nodes("select", _profile("T", cond="i1", if_true="T", if_false="T"))
    yield from _nodes("undef", _profile("T"))
    element = TypeRule("element_of", "T", "V")
    yield from _nodes("extractelt", _profile("T", element, vector="V", index="I"))
    yield from _nodes("insertelt", _profile("V", element, vector="V", value="T", index="I"))
    yield from _nodes("build_vector", _profile("V", element, lanes="T"), variadic=True)


def _effects() -> Iterator[Node]:
    memory, narrower = Slot("", "U", "type"), _narrower("U", "T")
    yield from _nodes("load atomic_load", _profile("T", address="P"), may_load=True)
    extending = _profile("T", narrower, memory=memory, address="P")
    yield from _nodes("extload sextload zextload", extending, may_load=True)
    yield from _nodes("store atomic_store", _profile("", value="T", address="P"), may_store=True)
    truncating = _profile("", narrower, memory=memory, value="T", address="P")
    yield from _nodes("truncstore", truncating, may_store=True)
    both = {"may_load": True, "may_store": True}
    yield from _nodes("atomic_swap", _profile("T", address="P", value="T"), **both)
    swapping = _profile("I", address="P", expected="I", value="I")
    yield from _nodes("atomic_cmp_swap", swapping, **both)
    for result, operations in (
        ("I", "add sub and or xor nand min max umin umax uinc_wrap udec_wrap"),
        ("F", "fadd fsub fmin fmax"),
    ):
        names = " ".join(f"atomic_load_{operation}" for operation in operations.split())
        yield from _nodes(names, _profile(result, address="P", value=result), **both)
    label = Slot("", "label", "label")
    yield from _nodes("br", _profile("", target=label), has_chain=True)
    yield from _nodes("brcond", _profile("", cond="i1", target=label), has_chain=True)
    yield from _nodes("atomic_fence trap", _profile(""), side_effects=True)


STANDARD_NODES: Mapping[str, Node] = {
    node.name: node for group in (_arithmetic, _conversions, _effects) for node in group()
}
"""`selectcc` is not here: everywhere it is short for a `select` of a `setcc`."""
