"""The shape of the package: no circles of imports."""

import ast
import graphlib

from tests.reference import ROOT

MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "gpudsl").rglob("*.py")
    if "template" not in path.parts
}


def imports_of(path):
    """Inside functions and for the type checker too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in MODULES else node.module


def test_no_modules_import_each_other():
    graph = {name: MODULES.keys() & imports_of(path) for name, path in MODULES.items()}
    assert "gpudsl.diagnostics.faults" in graph["gpudsl.diagnostics.render"]
    graphlib.TopologicalSorter(graph).prepare()  # its error lists the circle
