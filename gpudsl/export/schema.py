"""The JSON Schema of the JSON table."""

import msgspec

from gpudsl.model.target import FORMAT_VERSION, Model


def files(model: Model) -> dict[str, bytes]:
    """The same for every target."""
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **msgspec.json.schema(Model),
    }
    table = schema["$defs"]["Model"]
    table["properties"]["format_version"] = {"const": FORMAT_VERSION}
    table["required"] = ["format_version", *table["required"]]
    return {"gpudsl.schema.json": msgspec.json.format(msgspec.json.encode(schema)) + b"\n"}
