"""From a dump to a model."""

import pytest

from gpudsl.importers.tablegen.assembly import flatten_variants
from gpudsl.importers.tablegen.dump import Dump
from gpudsl.importers.tablegen.importer import import_dump
from gpudsl.model.syntax import Text
from gpudsl.model.trees import format_tree
from tests.importers.tablegen.dumps import bits, dag, field, mini, ref


def imported(records):
    return import_dump(Dump(records.encode(), "mini.json"))


def with_pattern(records, pattern):
    records["ADD"]["Pattern"] = [dag("set", "i32:$dst", pattern)]
    return imported(records)


def test_an_instruction_without_a_pattern_is_guessed_to_have_side_effects():
    records = mini()
    records.instruction("BARE", 3, "bare")
    records.instruction("PURE", 4, "pure", hasSideEffects=0)
    named = imported(records).model.instruction_named
    guessed = [name for name, each in named.items() if "UnmodeledSideEffects" in each.flags]
    assert guessed == ["BARE"]
    assert (named["BARE"].source.file, named["BARE"].source.line) == ("Mini.td", 13)


@pytest.mark.parametrize(
    ("text", "variant", "wanted"),
    [
        ("mov{l|}\t{$a, $b|$b, $a}", 0, "movl\t$a, $b"),
        ("mov{l|}\t{$a, $b|$b, $a}", 1, "mov\t$b, $a"),
        ("ld {{$a, ${b:x}}}", 0, "ld {$a, ${b:x}}"),
        (r"\{a|b\}", 0, r"\{a|b\}"),
        ("open {", 0, "open {"),
    ],
)
def test_assembly_variants(text, variant, wanted):
    assert flatten_variants(text, variant) == wanted


def test_a_name_that_is_no_operand_stays_in_the_text():
    records = mini()
    records["ADD"]["AsmString"] = r"add $$ \{ $nothing"
    model = imported(records).model
    form = model.forms[model.instructions[0].variants[0].form]
    assert [model.syntaxes[index] for index in form.syntax] == [Text(" $ { $nothing")]


def test_each_alternative_of_a_fragment_is_a_pattern_with_its_hook():
    records = mini()
    bodies = dag("add", "node:$a", "node:$b"), dag("sub", "node:$b", "node:$a")
    records.fragment("either", *bodies, PredicateCode=" return ok(N); ")
    model = with_pattern(records, dag("either", "i32:$a", "i32:$b")).model
    assert [(format_tree(p.match), p.hooks) for p in model.patterns if p.instruction == "ADD"] == [
        ("(add i32:$a, i32:$b)", ("either",)),
        ("(sub i32:$b, i32:$a)", ("either",)),
    ]
    assert [(hook.kind, hook.text) for hook in model.hooks] == [("predicate", "return ok(N);")]
    assert model.instruction_named["ADD"].meaning == ()


@pytest.mark.parametrize("growth", ["endless", "wide", "large"])
def test_a_fragment_past_the_limits_is_left_out_by_name(growth):
    records = mini()
    records.fragment("f0", dag("add", "node:$a", "node:$b"), dag("sub", "node:$a", "node:$b"))
    if growth == "large":
        records["f0"]["Fragments"] = records["f0"]["Fragments"][:1]
    for level in range(1, 21):
        lower = "f20" if growth == "endless" else f"f{level - 1}"
        records.fragment(f"f{level}", dag(lower, *[dag(lower, "node:$a", "node:$b")] * 2))
    done = with_pattern(records, dag("f20", "i32:$a", "i32:$b"))
    assert [(each.name, "more than" in each.reason) for each in done.omissions] == [("ADD", True)]
    assert [pattern.name for pattern in done.model.patterns] == ["SUB"]


def test_a_variable_length_encoding():
    records = mini()
    operand, piece = dag("operand", 0, 2), dag("slice", 0, 1, 0)
    operand["args"][0][0], piece["args"][0][0] = "$dst", "$a"
    records["ADD"] |= {"Inst": dag("descend", bits(5, 4), operand, piece), "Size": 0}
    model = imported(records).model
    (variant,) = model.instruction_named["ADD"].variants
    encoding = model.forms[variant.form].encoding
    assert (encoding.size, encoding.mask, variant.value) == (1, "0xf0", "0x50")
    assert [(piece.field, piece.at) for piece in encoding.pieces] == [("a", 0), ("dst", 2)]


def test_a_field_that_no_operand_names_stops_the_encoder():
    records = mini()
    records["ADD"]["Inst"] = bits(1, 12) + field("rd", 4)
    done = imported(records)
    assert [(each.kind, each.text) for each in done.omissions] == [("encoding field", "rd")]
    assert [hook.kind for hook in done.model.hooks] == ["encoder"]


def test_an_instruction_mapping_is_a_relation():
    records = mini()
    records["ADD"] |= {"Family": "sum", "Sign": ref("R0")}
    records["SUB"] |= {"Family": "sum", "Sign": ref("R1")}
    columns = {"ColFields": ["Sign"], "KeyCol": ["R0"], "ValueCols": [["R1"]]}
    records.add("negate", "InstrMapping", FilterClass="Binary", RowFields=["Family"], **columns)
    (relation,) = imported(records).model.relations
    assert (relation.name, relation.pairs) == ("negate", (("ADD", "SUB"),))
