"""A processor's name may carry features, as in `NAME:feature+`."""

import pytest

import gpudsl
from gpudsl.model.resolve import resolve
from gpudsl.model.serialize import from_json, to_json

SOURCE = """
from gpudsl import *
WIDE, REPLAY, ECC = Feature(name="wide"), Feature(name="replay"), Feature(name="ecc")
big = Processor(options=[WIDE], switches=[REPLAY, ECC])
small = Processor()
TARGET = Target("t")
"""


@pytest.fixture
def model(target_from):
    return from_json(to_json(target_from(SOURCE)), "t.json")


def test_an_option_in_the_name_is_a_change_of_features(model):
    assert model.processor("Big:wide+:ecc-").name == "big"
    assert model.features_of("Big:Wide+:ecc-") == {"wide"}
    assert model.features_of("big:wide+", "-wide") == set()
    assert resolve(model, "big:wide+").features_of("big:wide+") == {"wide"}


def test_a_switch_is_on_off_or_open_and_makes_no_configuration(model):
    assert model.switches_of("big") == {"replay": None, "ecc": None}
    assert model.switches_of("big:ecc-", "+replay") == {"replay": True, "ecc": False}
    assert model.switches_of("small") == {}
    assert model.features_of("big:replay+") == set()
    assert len(model.configurations) == 3


def test_a_target_id_loads_its_processor_alone(tmp_path):
    (tmp_path / "ids.py").write_text(SOURCE)
    (only,) = gpudsl.load(tmp_path / "ids.py", cpu="big:replay+:wide+").processors
    assert only.name == "big"


@pytest.mark.parametrize(
    ("cpu", "words"),
    [
        ("huge:ecc+", "has no processor `huge`"),
        ("big:ecc", r"\+ or - must follow"),
        ("big:", r"\+ or - must follow"),
        ("big:ec+", "has no feature `ec`"),
        ("big:ecc+:ecc-", "names `ecc` twice"),
        ("small:ecc+", "small cannot turn `ecc` on"),
    ],
)
def test_a_wrong_target_id_is_refused_with_its_cause(model, cpu, words):
    with pytest.raises(gpudsl.Error, match=words):
        model.features_of(cpu)
