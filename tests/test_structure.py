"""The shape of the package: no circles of imports, and no two things under one name."""

import ast
import graphlib
import re
from collections import defaultdict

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


def test_only_the_language_and_the_model_share_class_names():
    homes = defaultdict(list)
    for module, path in MODULES.items():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(module)
    shared = {name: modules for name, modules in homes.items() if len(modules) > 1}
    manual = (ROOT / "docs/architecture.md").read_text()
    paragraph = manual.partition("**One name, one thing.**")[2].partition("\n- ")[0]
    twins = re.findall(r"`([A-Z]\w+)`", paragraph)
    assert {name: modules for name, modules in shared.items() if name not in twins} == {}
    for name in twins:
        assert sorted(module.split(".")[1] for module in homes[name]) == ["lang", "model"], name
