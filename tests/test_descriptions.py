"""Every instruction of the bundled targets has a sentence of its own."""

import re
from collections import defaultdict

import pytest

from gpudsl import Error
from gpudsl.model.describe import format_pattern
from gpudsl.report.show import look_up

TARGETS = ["gcn", "nvptx", "r600"]
NOT_A_SENTENCE = re.compile(r"(An?|The|One|Two|Whether|SCC) |[^A-Z]|.*[^.]$|.*[{}]")


@pytest.mark.parametrize("target", TARGETS)
def test_each_is_a_sentence_that_says_what_it_does(bundled, target):
    rows = bundled(target).instructions
    assert {r.name: r.description for r in rows if NOT_A_SENTENCE.match(r.description or " ")} == {}


@pytest.mark.parametrize("target", TARGETS)
def test_no_sentence_serves_many_operations(bundled, target):
    operations = defaultdict(set)
    for row in bundled(target).instructions:
        words = re.split(r"[._]", row.mnemonics[0].lower())
        head = words[:1] if target == "nvptx" else words[:3]
        operations[row.description].add(tuple(re.sub(r"\d+", "", word) for word in head))
    assert {text: names for text, names in operations.items() if len(names) > 3} == {}


@pytest.mark.parametrize(
    ("target", "name", "words"),
    [
        ("gcn", "V_SUBREV_F32_e32", "the first of two single-precision floats from the second"),
        ("gcn", "V_LSHLREV_B32_e64", "The count is the first source"),
        ("gcn", "S_LSHL_B32", "The count is the second source"),
        ("gcn", "V_CMPX_NLT_F16_e64", "exec to whether a half-precision float is not less than"),
        ("gcn", "S_ANDN1_SAVEEXEC_B64", "(NOT the source) AND exec, and gives the old exec"),
        ("gcn", "V_CVT_U32_F64_e32", "a double-precision float to an unsigned 32-bit integer"),
        ("gcn", "V_ADD_F32_dpp", "another lane"),
        ("nvptx", "LDV_f32_v2_avar", "two neighbouring single-precision floats"),
        ("r600", "CNDGE_INT", "as a signed integer, is at least 0"),
    ],
)
def test_the_parts_of_a_name_go_to_their_places(bundled, target, name, words):
    assert words in bundled(target).instruction_named[name].description


def test_modifiers_that_fold_are_not_shown(bundled):
    assert not any("fold<" in format_pattern(pattern) for pattern in bundled("r600").patterns)


def test_a_ptx_instruction_is_on_the_architecture_that_it_names(bundled):
    model = bundled("nvptx")
    availability, cpus = model.availability, {cpu.name for cpu in model.processors}
    for needs in {row.requires for row in model.instructions}:
        options = availability.options(availability.meeting(needs), needs)
        fewest = availability.fewest(needs)
        versions = [f"+{need}" for need in fewest if need.startswith("ptx")]
        assert len(versions) <= 1
        for cpu in cpus.intersection(fewest) if len(fewest) == 1 + len(versions) else ():
            assert options[cpu] in ("", *versions)
    shown = [str(block) for block in look_up(model, "FABS_f16")]
    assert any("sm_53+ptx65" in block for block in shown)


def test_a_glossary_gets_each_name_and_what_it_states(target_from):
    source = '''
        from gpudsl import Instruction, RegisterClass, Target, Value, i32, instruction
        from gpudsl.nodes import add

        GPR = RegisterClass([i32])

        @instruction
        class Binary(Instruction):
            """Adds."""
            asm = "add $dst, $a, $b"
            def pattern(self, a: Value[i32], b: Value[i32]) -> Value[i32]:
                return add(a, b)

        ADD = Binary()
        TARGET = Target("small", glossary=lambda name, stated: %s)
    '''
    assert target_from(source % "name + stated").instructions[0].description == "ADDAdds."
    with pytest.raises(Error, match="must return text"):
        target_from(source % "None", name="wrong")
