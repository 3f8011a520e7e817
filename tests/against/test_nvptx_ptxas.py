"""NVIDIA's assembler takes what we say a processor has, and refuses what we say it lacks."""

import re

import pytest

from tests.against.ptx_text import has, refusals, uses_of
from tests.reference import sweep, tool

pytestmark = pytest.mark.ptxas


@pytest.fixture(scope="module")
def uses(bundled):
    return list(uses_of(bundled("nvptx")))


def versions(features):
    return sorted(int(name[3:]) for name in features if re.fullmatch(r"ptx\d+", name))


def features_at(model, cpu, version):
    """The processor with that PTX version, and with no later one."""
    wanted = int(version.replace(".", ""))
    later = [each for each in versions(feature.name for feature in model.features) if each > wanted]
    return model.features_of(cpu, [f"+ptx{wanted}", *(f"-ptx{each}" for each in later[:1])])


def shape(use):
    """Uses that differ only in their registers and addresses have one guard."""
    if use.instruction.startswith("SREG"):
        return use.text
    return re.sub(r"%[a-z]+\d+|\[.*?\]", "", use.text)


@pytest.mark.exhaustive
@pytest.mark.parametrize("cpu", ["sm_90a", "sm_100a", "sm_120a"])
def test_every_instruction_compiles(bundled, uses, tmp_path, cpu):
    """Each processor takes those that the one before it lacks, as far as machine code."""
    model = bundled("nvptx")
    order = ["sm_90a", "sm_100a", "sm_120a"]
    *earlier, features = (features_at(model, each, "8.8") for each in order[: order.index(cpu) + 1])
    present = {use.instruction: use for use in uses if has(model, use, features)}
    described = {each.name for each in model.instructions if model.variant_of(each, features)}
    # 256 bits are only in global memory, which has no 32-bit addresses.
    assert [
        name for name in described - set(present) if not re.search("64_v4_ar(i|eg)$", name)
    ] == []
    new = [use for use in present.values() if not any(has(model, use, old) for old in earlier)]
    texts, alone = [use.text for use in new], r"tcgen05|setmaxnreg"
    said = refusals(
        tool("ptxas"), tmp_path, texts, target=cpu, version="8.8", arch=cpu, alone=alone
    )
    assert said == {}


# Each architecture with its first PTX version, and on both sides of each that brings it something.
CONFIGURATIONS = [
    (cpu, version)
    for cpu, listed in {
        "sm_50": "4.0 4.1 4.2 4.3", "sm_52": "4.1", "sm_53": "4.2 5.0 6.0 6.4 6.5 8.8",
        "sm_60": "5.0 6.1 6.2 8.8", "sm_61": "5.0",
        "sm_70": "6.0 6.2 6.3 6.4 7.3 7.4 7.5 7.6 7.7 8.8",
        "sm_72": "6.3 6.4 6.5", "sm_75": "6.3 6.4 6.5 7.0 7.3 7.4 7.7 7.8 8.8",
        "sm_80": "7.0 7.1 7.3 7.4 8.0 8.1 8.4 8.5 8.8", "sm_86": "7.1 7.2", "sm_88": "9.0",
        "sm_89": "8.0 8.1 8.3 8.4 8.6 8.7", "sm_90": "7.8 8.0 8.1 8.2 8.3 8.4 8.5 8.6",
        "sm_90a": "8.0 8.1 8.2 8.3 8.4", "sm_100": "8.6 8.8", "sm_100f": "8.8",
        "sm_100a": "8.6 8.7 8.8", "sm_101a": "8.6", "sm_101f": "8.8", "sm_103": "8.8",
        "sm_103f": "8.8", "sm_103a": "8.8", "sm_110": "9.0", "sm_110f": "9.0", "sm_110a": "9.0",
        "sm_120": "8.7", "sm_120f": "8.8", "sm_120a": "8.7 8.8", "sm_121f": "8.8", "sm_121a": "9.0",
    }.items()
    for version in listed.split()
]  # fmt: skip


def is_excused(use, features):
    """Where ptxas takes more than the manual does."""
    if "ptx64" not in features and re.search("_old|NANOSLEEP", use.instruction):
        return True  # lockstep shuffles are unsafe on sm_70, and nanosleep is a version early
    return "kind::i8" in use.text and "scale" in use.chosen


@pytest.mark.parametrize(("cpu", "version"), sweep(CONFIGURATIONS, quick=[("sm_80", "7.1")]))
def test_guards_agree_with_ptxas(bundled, uses, tmp_path, cpu, version):
    model = bundled("nvptx")
    features = features_at(model, cpu, version)
    # One width of wgmma speaks for the others, which are long.
    wide = (use for use in uses if not all("addr32" in needs for needs in use.needs))
    tried = [use for use in wide if not re.match(r"WGMMA.*_n(?!8$)", use.instruction)]
    present = {shape(use): use for use in tried if has(model, use, features)}
    lacking = {key: use for use in tried if (key := shape(use)) not in present}
    # A virtual architecture stops before code generation, which these checks come before.
    old = int(re.search(r"\d+", cpu)[0]) < 90
    arch = "compute_89" if old else cpu.replace("sm_", "compute_").replace("101", "110")
    texts = [use.text for use in (*present.values(), *lacking.values())]
    said = refusals(tool("ptxas"), tmp_path, texts, target=cpu, version=version, arch=arch)
    assert {use.text: said[use.text] for use in present.values() if use.text in said} == {}
    assert None not in said
    spare = [use for use in lacking.values() if use.text not in said]
    assert [use.text for use in spare if not is_excused(use, features)] == []
