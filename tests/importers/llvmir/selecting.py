"""LLVM IR to PTX, as `gpudsl select nvptx` does it."""

import re

import gpudsl
from gpudsl.importers.llvmir import CodeListing, IRFile, select_module
from gpudsl_nvptx.frame import FRAME

_selectors = {}


def to_ptx(model, data, cpu="sm_90", features="", kind=FRAME):
    """The module's text, with single spaces."""
    key = id(model), cpu, features
    if key not in _selectors:
        _selectors[key] = gpudsl.Selector(model, cpu, features)
    selector = _selectors[key]
    frame = kind(selector.cpu, selector.features)
    file = IRFile("k.ll", data if isinstance(data, bytes) else data.encode())
    text = CodeListing(selector, frame).module(select_module(selector, file, frame))
    return re.sub(r"[ \t]+", " ", text)


def function(body, parameters="ptr %p, i32 %x, float %f", attributes=""):
    return f"define void @f({parameters}) {attributes} {{\n  {body}\n  ret void\n}}\n"
