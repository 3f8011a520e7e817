"""The whole model as one JSON table."""

from gpudsl.export.text import file_stem
from gpudsl.model.serialize import to_json
from gpudsl.model.target import Model


def files(model: Model) -> dict[str, bytes]:
    return {f"{file_stem(model)}.json": to_json(model)}
