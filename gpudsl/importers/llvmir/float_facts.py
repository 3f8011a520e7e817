"""What a float operation's flags and its function allow, as the facts of its node."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence

from gpudsl.importers.llvmir.ir import IRFunction
from gpudsl.importers.llvmir.scalars import facts_of
from gpudsl.model.floats import FORMATS
from gpudsl.model.trees import Fact

_SHADER_STAGE = re.compile(r"[a-z]+_(vs|gs|ps|cs|hs|ls|es)")


def flushed_types(function: IRFunction) -> frozenset[str]:
    """The types whose subnormal numbers count as zeros in this function."""
    usual = function.attributes.get("denormal-fp-math", "ieee")
    modes = {name: function.attributes.get(f"denormal-fp-math-{name}", usual) for name in FORMATS}
    return frozenset(name for name in modes if modes[name].partition(",")[0] == "preserve-sign")


def float_facts(
    words: Sequence[str], function: IRFunction, asked: Container[str]
) -> tuple[Fact, ...]:
    """The function's modes are stated only if some pattern has `asked` for them."""
    fast, attributes = "fast" in words, function.attributes
    stated = {name.replace("-", "_"): True for name, value in attributes.items() if value == "true"}
    modes = stated | {
        "no_signed_zeros": fast or "nsz" in words or "no_signed_zeros_fp_math" in stated,
        "shader": any(map(_SHADER_STAGE.fullmatch, function.words)),
    }
    flags = facts_of(contract=fast or "contract" in words, approximate=fast or "afn" in words)
    return flags + tuple(Fact(name, (1,)) for name in modes if modes[name] and name in asked)
