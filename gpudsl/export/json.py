"""The whole model as one JSON table."""

import msgspec

from gpudsl.diagnostics import error
from gpudsl.export.text import file_stem
from gpudsl.model.serialize import decode, to_json
from gpudsl.model.target import Model


def files(model: Model) -> dict[str, bytes]:
    data = to_json(model)
    try:
        decode(data)  # a description that was never type-checked may hold anything
    except msgspec.ValidationError as problem:
        hint = "`gpudsl check` shows the line"
        raise error("type-mismatch", f"a value has the wrong type: {problem}", hint=hint) from None
    return {f"{file_stem(model)}.json": data}
