"""A hand-edited table is refused when it is loaded, or every tool works on it."""

import json
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gpudsl
from gpudsl.checks import check
from gpudsl.export import FORMATS, export
from gpudsl.model.resolve import resolve
from gpudsl.model.serialize import from_json, to_json
from gpudsl.report.diff import compare
from gpudsl.report.show import look_up, overview
from tests.reference import ROOT

TABLES = "tests/export/version1.json", "tests/mc/tiny.py"
WRONG = [0, 1, -1, 99, 2**70, "", "dst", "i32", "f16", "');import os#", None, [], {}, "remove"]
SOURCE = "add r1, r2, 3\nld r1, [r2, 4]\nadd r1, -r2, 1.5\n.p2align 4"


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


@cache
def original(name):
    """The table, and its places, grouped by field so that a rare field is tried as often."""
    model, fields = gpudsl.load(ROOT / name), {}
    for path in places(json.loads(data := to_json(model))):
        fields.setdefault(tuple(key for key in path if isinstance(key, str))[-2:], []).append(path)
    return model, data, list(fields.values())


def use(name, path, value):
    before, data, _ = original(name)
    holder = table = json.loads(data)
    for key in path[:-1]:
        holder = holder[key]
    if value == "remove":
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    try:
        model = from_json(json.dumps(table).encode())
    except gpudsl.Error as refusal:
        assert "error[table-" in str(refusal)
        return
    assert from_json(to_json(model)) == model
    cpu = before.processors[-1].name
    words = bytes(range(0, 256, 3)) + bytes.fromhex("fdff2284" * 3)
    for tool in (
        lambda: [overview(model), *(look_up(model, row.name) for row in model.instructions)],
        lambda: compare(before, resolve(model, cpu)),
        lambda: list(map(str, check(model))),
        lambda: gpudsl.Assembler(model, cpu).assemble(SOURCE),
        lambda: list(map(str, gpudsl.Disassembler(model, cpu).disassemble(words))),
        lambda: gpudsl.Selector(model, cpu).select_text("(sub (i32 (load i32:$p)), 3)"),
        *(lambda name=name: export(model, [name]) for name in FORMATS),
    ):
        with suppress(gpudsl.Error):
            tool()


@pytest.mark.parametrize("count", [60, pytest.param(3000, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("name", TABLES)
def test_any_one_wrong_value_is_refused_or_harmless(name, count):
    @settings(max_examples=count)
    @given(st.sampled_from(original(name)[2]).flatmap(st.sampled_from), st.sampled_from(WRONG))
    def holds(path, value):
        use(name, path, value)

    holds()
