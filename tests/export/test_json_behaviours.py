"""A table carries its behaviours, and the manual's rules define every node that they use."""

import json
import re

import pytest

from gpudsl.model.behaviour import EFFECTS, QUERIES
from gpudsl.model.serialize import from_json, to_json
from gpudsl.model.standard import STANDARD_NODES
from tests.reference import ROOT, sweep

PAGE = (ROOT / "docs" / "json.md").read_text()


def listed(title):
    table = PAGE.split(f"| {title} | operands |")[1].split("\n\n")[0]
    rows = re.findall(r"(?m)^\| `(\w+)` \|([^|]*)\|", table)
    return {name: tuple(re.findall(r"\w+", operands)) for name, operands in rows}


def test_the_manual_has_each_built_in_node():
    for title, nodes in ("query", QUERIES), ("effect", EFFECTS):
        assert listed(title) == {k: tuple(x.lstrip("*") for x in v) for k, v in nodes.items()}


def calls(*values):
    pending = list(values)
    for value in pending:
        if isinstance(value, dict):
            pending += value.values()
            if value.get("kind") == "apply":
                yield value
        elif isinstance(value, list):
            pending += value


def type_of(tree):
    """Or a token's text."""
    match tree["kind"]:
        case "apply":
            return tree["types"][0]
        case "result":
            return tree["of"]["types"][tree["index"]]
        case "choice":
            return type_of(tree["alternatives"][0]["tree"])
    return tree.get("type") or tree["text"]


@pytest.mark.parametrize("target", sweep(["gcn gfx1100", "gcn", "nvptx", "r600"], ["gcn gfx1100"]))
def test_every_node_of_a_behaviour_is_defined_in_the_table(bundled, target):
    model = bundled(*target.split())
    table = json.loads(text := to_json(model))
    routines = table.get("routines", [])
    bodies = {(r["name"], *map(type_of, r["parameters"])): r["body"] for r in routines}
    for node in table.get("nodes", []):
        for meaning in node.get("meanings", []):
            bodies.setdefault((node["name"], *meaning["operand_types"]), meaning["results"])
    known = {*STANDARD_NODES, *listed("query"), *listed("effect")}
    pending, seen = [table.get("behaviours"), table.get("execution")], set()
    for body in pending:
        for call in calls(body):
            key = call["node"], *map(type_of, call.get("args", []))
            if call["node"] not in known and key not in seen:
                seen.add(key)
                pending.append(bodies[key])
    assert bool(seen) == bool(model.behaviours)
    again = from_json(text, "table")
    assert (again.behaviours, again.routines) == (model.behaviours, model.routines)
    assert again.execution == model.execution
