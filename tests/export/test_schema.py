"""The JSON Schema explains itself."""

import json

from gpudsl.export import export
from gpudsl.model.target import Model


def definitions():
    return json.loads(export(Model(name="any"), ["schema"])["gpudsl.schema.json"])["$defs"]


def test_every_type_and_property_is_described():
    """To mend a failure, put a docstring under that field of the model."""
    types = definitions()
    parts = types | {
        f"{name}.{field}": schema
        for name, each in types.items()
        for field, schema in each["properties"].items()
    }
    assert len(parts) > 400
    assert [name for name, schema in parts.items() if not schema.get("description")] == []


def test_a_description_is_that_of_its_own_field():
    operand = definitions()["Operand"]["properties"]
    assert "least" in operand["low"]["description"]
    assert "greatest" in operand["high"]["description"]
