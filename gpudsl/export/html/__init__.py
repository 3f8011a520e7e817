"""A reference manual in one HTML file, which needs no server."""

from __future__ import annotations

import html
import json
from importlib import resources
from string import Template

from gpudsl.export.html.content import content
from gpudsl.export.text import file_stem
from gpudsl.model.target import Model


def files(model: Model) -> dict[str, str]:
    def asset(name: str) -> str:
        return resources.files(__package__).joinpath(name).read_text(encoding="utf-8")

    # With no `<` in the data, nothing in it can end its script element.
    data = json.dumps(content(model), separators=(",", ":")).replace("<", "\\u003c")
    page = Template(asset("page.html")).substitute(
        title=html.escape(model.name),
        description=html.escape(model.description),
        style=asset("page.css"),
        script=asset("page.js"),
        data=data,
    )
    return {f"{file_stem(model)}.html": page}
