"""The manual names every public name and its keywords, and its examples import no other name."""

import ast
import importlib
import inspect
import re
from enum import Enum

import pytest

from tests.reference import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LISTED = (ROOT / "docs" / "api.md").read_text("utf-8").partition("## Public modules")[2]
MODULES = re.findall(r"`(gpudsl[\w.]*)`", " ".join(re.findall(r"(?m)^\|[^|]*", LISTED)))
BUILDER_MODULE = re.compile(r"gpudsl_(gcn\.gfx|nvptx\.sm_)\w+")
MADE_BY_GPUDSL = {
    "Rewrite(settings=)",
    *(f"RegisterAccess({k}=)" for k in ("among", "key", "mark")),
}
"""Parameters of classes that an author never calls."""
BY_DOCSTRING = {"gpudsl.platform", "gpudsl_nvptx.platform"}
"""The manual names their classes, and leaves the many fields of those to the docstrings."""


@pytest.fixture(scope="module")
def words():
    """Those that stand in code, so that a word of the prose does not count."""
    pages = "\n".join(page.read_text("utf-8") for page in PAGES)
    code = re.findall(r"(?ms)^```.*?^```$|`[^`\n]+(?:\n[^`\n]+)?`", pages)
    return set(re.findall(r"\w+", " ".join(code)))


def keywords(value):
    """The parameters that are given by name: those that must be, or that may be left out."""
    try:
        parameters = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):
        return []
    named = (p for p in parameters if p.kind is p.KEYWORD_ONLY or p.default is not p.empty)
    return [p.name for p in named if p.kind is not p.POSITIONAL_ONLY and p.name[0] != "_"]


@pytest.mark.parametrize("name", MODULES)
def test_every_public_name_and_keyword_is_in_it(words, name):
    module = importlib.import_module(name)
    missing = [public for public in module.__all__ if public not in words]
    for public in [] if name in BY_DOCSTRING else module.__all__:
        value = getattr(module, public)
        if inspect.isfunction(value) or inspect.isclass(value) and not issubclass(value, Enum):
            missing += (f"{public}({key}=)" for key in keywords(value) if key not in words)
    assert set(missing) - MADE_BY_GPUDSL == set()


def private_names(example):
    """What it imports from gpudsl's packages, or reads as `gpudsl.name`, that is not public."""
    for node in ast.walk(ast.parse(example)):
        match node:
            case ast.ImportFrom(module=str(module), names=aliases, level=0):
                used = [(module, alias.name) for alias in aliases]
            case ast.Import(names=aliases):
                used = [(alias.name, "*") for alias in aliases]
            case ast.Attribute(value=ast.Name(id="gpudsl"), attr=name):
                used = [("gpudsl", name)]
            case _:
                continue
        for module, name in used:
            if not module.startswith("gpudsl") or BUILDER_MODULE.fullmatch(module):
                continue
            if module not in MODULES or name not in ["*", *importlib.import_module(module).__all__]:
                yield f"{module}.{name}"


def test_a_private_name_is_noticed():
    example = "import gpudsl.isel\nfrom gpudsl.nodes import add, node\ngpudsl.load(gpudsl.model)"
    assert list(private_names(example)) == ["gpudsl.isel.*", "gpudsl.nodes.node", "gpudsl.model"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_use_only_public_names(page):
    examples = re.findall(r"(?ms)^```py(?:thon)?\n(.*?)^```$", page.read_text("utf-8"))
    whole = [example for example in examples if not example.startswith("# from: ")]
    assert [name for example in whole for name in private_names(example)] == []
