"""The manual names every public name, and every keyword that one of them takes."""

import importlib
import inspect
import re
from enum import Enum

import pytest

from tests.reference import ROOT

MODULES = ["gpudsl", "gpudsl.nodes", "gpudsl.syntax", "gpudsl.frame", "gpudsl.builders"]
MODULES += ["gpudsl.behaviour", "gpudsl.launch", "gpudsl.abi"]
MODULES += ["gpudsl.pipeline", "gpudsl.timing"]
MADE_BY_GPUDSL = {
    "Rewrite(settings=)",
    *(f"RegisterAccess({k}=)" for k in ("among", "key", "mark")),
}
"""Parameters of classes that an author never calls."""


@pytest.fixture(scope="module")
def words():
    """Those that stand in code, so that a word of the prose does not count."""
    pages = "\n".join(p.read_text("utf-8") for p in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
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
    for public in module.__all__:
        value = getattr(module, public)
        if inspect.isfunction(value) or inspect.isclass(value) and not issubclass(value, Enum):
            missing += (f"{public}({key}=)" for key in keywords(value) if key not in words)
    assert set(missing) - MADE_BY_GPUDSL == set()
