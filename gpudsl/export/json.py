"""The whole model as one JSON table."""

import msgspec
from msgspec.structs import replace

from gpudsl.diagnostics import error
from gpudsl.export.text import file_stem
from gpudsl.model.serialize import decode, to_json
from gpudsl.model.target import Model
from gpudsl.model.validate import validate


def files(model: Model) -> dict[str, bytes]:
    try:
        # An author's values reach these tables as they are, and may never have been type-checked.
        decode(to_json(replace(model, instructions=(), patterns=())))
        validate(model)
    except msgspec.ValidationError as problem:
        is_bool = "got `bool`" in str(problem)  # which a type checker takes for an int
        hint = "write 0 or 1 for False or True" if is_bool else "`gpudsl check` shows the line"
        raise error("type-mismatch", f"a value has the wrong type: {problem}", hint=hint) from None
    except ValueError as problem:
        raise error("limit", f"the table could not be read back: {problem}") from None
    return {f"{file_stem(model)}.json": to_json(model)}
