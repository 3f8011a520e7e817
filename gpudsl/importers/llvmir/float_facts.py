"""What a float operation's flags and its function allow, as the facts of its node."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence

from gpudsl.importers.llvmir.ir import IRFunction
from gpudsl.importers.llvmir.scalars import facts_of
from gpudsl.model.trees import Fact

_SHADER_STAGE = re.compile(r"[a-z]+_(vs|gs|ps|cs|hs|ls|es)")


def float_facts(
    words: Sequence[str], type_name: str, function: IRFunction, asked: Container[str]
) -> tuple[Fact, ...]:
    """The function's modes are stated only if some pattern has `asked` for them."""
    fast, attributes = "fast" in words, function.attributes
    stated = {name.replace("-", "_"): True for name, value in attributes.items() if value == "true"}
    denormals = attributes.get("denormal-fp-math", "ieee")
    denormals = attributes.get(f"denormal-fp-math-{type_name}", denormals)
    modes = stated | {
        "no_signed_zeros": fast or "nsz" in words or "no_signed_zeros_fp_math" in stated,
        "flushes_denormals": denormals.partition(",")[0] == "preserve-sign",
        "shader": any(map(_SHADER_STAGE.fullmatch, function.words)),
    }
    flags = facts_of(contract=fast or "contract" in words, approximate=fast or "afn" in words)
    return flags + tuple(Fact(name, (1,)) for name in modes if modes[name] and name in asked)
