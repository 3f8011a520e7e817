"""Each standard node at many types, with inputs to try it on."""

import itertools
import random

from gpudsl.model.floats import FORMATS
from gpudsl.model.nodes import FLOAT_CONDITIONS, INT_CONDITIONS, NodeTypeError, result_types
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.trees import Apply, Token, Var
from gpudsl.model.types import type_info, width
from gpudsl.verify.examples import edge_values

PURE_NODES = [n for n, node in STANDARD_NODES.items() if not node.chained and n != "addrspacecast"]
TRANSCENDENTAL = {"fsin", "fcos", "fexp2", "flog2", "fpow"}
_TYPES = {
    "int": ["i1", "i16", "i32", "i64", "v2i16"],
    "float": ["f16", "bf16", "f32", "f64", "v2f16"],
    "vector": ["v2i16", "v2f32"],
    "any": ["i16", "i32", "f16", "f32", "f64"],
}


def applications(name):
    """A well-typed `Apply` of the node on variables, for each choice of types and condition."""
    node = STANDARD_NODES[name]
    slots = node.operands * 2 if node.variadic else node.operands
    conditions = dict.fromkeys(INT_CONDITIONS + FLOAT_CONDITIONS) if name == "setcc" else [""]
    for *chosen, condition in itertools.product(
        *(_TYPES[b] for _, b in node.variables), conditions
    ):
        types = {v: t for (v, _), t in zip(node.variables, chosen, strict=True)} | {"": condition}
        operands = [types.get(slot.type, slot.type) for slot in slots]
        try:
            results = result_types(node, operands, [types.get(t, t) for t in node.results])
        except NodeTypeError:
            continue
        lanes = {type_info(t).lanes for t in (*operands, *results)}
        if len(lanes) > 1 and ("V" not in types or types.get("I") == "v2i16"):
            continue
        if name == "bswap" and results == ("i1",):
            continue
        args = (
            Token(t) if slot.role in ("condition", "type") else Var(f"x{at}", t)
            for at, (slot, t) in enumerate(zip(slots, operands, strict=True))
        )
        yield Apply(name, results, tuple(args))


def samples(tree, count):
    """Edge values, random bits, and numbers near enough to one another to round and cancel."""
    dice = random.Random(0)

    def sample(name):
        roll = dice.random()
        if roll < 0.4:
            return dice.choice(edge_values(name))
        if roll < 0.6:
            return dice.getrandbits(width(name))
        if name in FORMATS:
            whole = dice.choice([-1, 1]) * dice.randrange(40) / 2
            return FORMATS[name].round(whole if roll < 0.75 else dice.uniform(-9, 9) ** 5)
        return dice.randrange(-70, 70) & (1 << width(name)) - 1

    for _ in range(count):
        yield {arg.name: sample(arg.type) for arg in tree.args if isinstance(arg, Var)}
