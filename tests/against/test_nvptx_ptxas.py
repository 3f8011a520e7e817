"""NVIDIA's assembler takes what we say a processor has, and refuses what we say it lacks."""

import re

import pytest

import gpudsl
from gpudsl.model.registers import unmet
from tests.against.ptx_text import refusals, uses_of
from tests.reference import sweep, tool

pytestmark = pytest.mark.ptxas


@pytest.fixture(scope="module")
def uses(bundled):
    return list(uses_of(bundled("nvptx")))


def has(use, features):
    return any(not unmet(needs, features) for needs in use.needs)


def version_of(features):
    number = max(int(name[3:]) for name in features if re.fullmatch(r"ptx\d+", name))
    return f"{number // 10}.{number % 10}"


@pytest.mark.exhaustive
def test_every_instruction_of_sm_90_compiles(bundled, uses, tmp_path):
    model = bundled("nvptx")
    features = gpudsl.Selector(model, "sm_90").features
    present = [use for use in uses if has(use, features)]
    expected = {each.name for each in model.instructions if model.variant_of(each, features)}
    assert {use.instruction for use in present} == expected
    texts = list(dict.fromkeys(use.text for use in present))
    said = refusals(
        tool("ptxas"), tmp_path, texts, target="sm_90", version=version_of(features), arch="sm_90"
    )
    assert said == {}


# Each architecture with its first PTX version, and with each later one that brings it something.
CONFIGURATIONS = [
    *((f"sm_{number}", "") for number in (50, 52, 53, 60, 61, 70, 75, 80, 86, 89, 90, 100)),
    *(("sm_53", f"+ptx{version}") for version in (60, 61, 62, 64, 65, 88)),
    *(("sm_60", f"+ptx{version}") for version in (61, 62, 88)),
    *(("sm_70", f"+ptx{version}") for version in (62, 63, 76, 77, 88)),
    *(("sm_75", f"+ptx{version}") for version in (65, 70, 88)),
    *(("sm_89", "+ptx88"), ("sm_90", "+ptx88"), ("sm_90", "-ptx80"), ("sm_100", "-ptx87")),
]


def shape(use):
    """Uses that differ only in their operands have one guard, so one speaks for them all."""
    return use.text if use.instruction.startswith("SREG") else use.text.split()[0]


@pytest.mark.parametrize(("cpu", "changes"), sweep(CONFIGURATIONS, quick=[("sm_80", "")]))
def test_guards_agree_with_ptxas(bundled, uses, tmp_path, cpu, changes):
    features = gpudsl.Selector(bundled("nvptx"), cpu, changes).features
    wide = [use for use in uses if not all("addr32" in needs for needs in use.needs)]
    verdicts = {shape(use): use for use in wide} | {
        shape(use): use for use in wide if has(use, features)
    }
    # A virtual architecture stops before code generation, which these checks come before.
    arch = "compute_100" if cpu == "sm_100" else "compute_90"
    said = refusals(
        tool("ptxas"),
        tmp_path,
        [use.text for use in verdicts.values()],
        target=cpu,
        version=version_of(features),
        arch=arch,
    )
    lacking = {use.text: use for use in verdicts.values() if not has(use, features)}
    assert {text: why for text, why in said.items() if text not in lacking} == {}
    spare = [use.instruction for text, use in lacking.items() if text not in said]
    # PTX before 6.4 still takes the lockstep shuffles and votes on sm_70, where they are unsafe.
    # And ptxas takes nanosleep one version before the manual has it.
    excused = () if "ptx64" in features else ("_old", "NANOSLEEP")
    assert [name for name in spare if not any(part in name for part in excused)] == []
