"""A reference manual in one HTML file, which needs no server."""

from __future__ import annotations

import html
import json
from importlib import resources
from string import Template

from gpudsl.export.html.content import content
from gpudsl.export.text import file_stem
from gpudsl.model.target import Model

_SCRIPTS = ("data", "address", "search", "parts", "instruction", "pages", "comparison", "main")


def files(model: Model) -> dict[str, str]:
    page = Template(_asset("page.html")).substitute(
        title=html.escape(model.name),
        description=html.escape(model.description),
        style=_asset("page.css"),
        script="\n".join(_asset(f"script/{name}.js") for name in _SCRIPTS),
        tables="\n".join(_table(name, rows) for name, rows in content(model).items()),
    )
    return {f"{file_stem(model)}.html": page}


def _asset(path: str) -> str:
    return resources.files(__package__).joinpath(path).read_text(encoding="utf-8")


def _table(name: str, rows: object) -> str:
    # With no `<` in the data, nothing in it can end its script element.
    data = json.dumps(rows, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script id="table-{name}" type="application/json">{data}</script>'
