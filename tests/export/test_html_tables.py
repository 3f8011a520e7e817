"""What the HTML reference says of syntax and examples, without a browser."""

import functools
import json
import re

import pytest

from gpudsl import Assembler
from gpudsl.export import export
from gpudsl.export.html.grammar import Bracket, Placeholder, grammar_of
from tests.reference import sweep

TARGETS = sweep(["gcn", "nvptx", "r600"], quick=["r600"])


@functools.cache
def tables_of(model_of, *target):
    (page,) = export(model_of(*target), ["html"]).values()
    found = re.findall(r'id="table-(\w+)" type="application/json">(.*?)</script>', page.decode())
    return {name: json.loads(data) for name, data in found}


def examples(tables):
    """Each variant that some processor has: its instruction's name, and its example or None."""
    for (name, _, briefs), (details, *_) in zip(tables["index"], tables["details"], strict=True):
        for (place, *_), (value, example, _) in zip(briefs, details, strict=True):
            if int(tables["places"][place][0], 16):
                yield name, value, example and (tables["texts"][example[0]], *example[1:])


def unbalanced(way):
    """Whether the brackets that are written fail to pair up, in it or in a part of it."""
    text = "".join(part for part in way if isinstance(part, str))
    inner = (each for part in way if isinstance(part, Bracket) for each in part.ways)
    pairs = ("()", "[]", "{}")
    return any(text.count(a) != text.count(b) for a, b in pairs) or any(map(unbalanced, inner))


@pytest.mark.parametrize("target", ["gcn", "nvptx", "r600"])
@pytest.mark.parametrize("every_spelling", [False, True])
def test_brackets_pair_up_and_every_slot_is_explained(bundled, target, every_spelling):
    model = bundled(target)
    grammar = functools.cache(lambda index: grammar_of(model.syntaxes[index], every_spelling))
    for form in {form.syntax: form for form in model.forms}.values():
        line = sum((grammar(index).line for index in form.syntax), ())
        rules = [rule for index in form.syntax for rule in grammar(index).rules]
        ways = [line, *(way for _, each in rules for way in each)]
        assert not any(map(unbalanced, ways)), ways
        known = {operand.name for operand in model.operands_of(form)} | dict(rules).keys()
        slots = (part for way in ways for part in way if isinstance(part, Placeholder))
        assert {slot.name for slot in slots if slot.kind == "slot"} <= known


@pytest.mark.parametrize("target", TARGETS)
def test_every_variant_has_an_example(bundled, target):
    model = bundled(target)
    lacking = {name for name, _, example in examples(tables_of(bundled, target)) if not example}
    lacking = {name for name in lacking if model.instruction_named[name].mnemonics[0]}
    # From gfx12 on, a multisampled address is always a list, which IMAGE_MSAA_LOAD_nsa takes.
    assert lacking <= {"IMAGE_MSAA_LOAD"}


def test_examples_assemble_to_their_bytes(bundled):
    model = bundled("r600")
    assembler = functools.cache(lambda cpu: Assembler(model, cpu))
    encoded = [example for _, value, example in examples(tables_of(bundled, "r600")) if value]
    assert len(encoded) > 500
    for line, data, cpu in encoded:
        assert assembler(cpu).assemble(line).hex() == data, line
