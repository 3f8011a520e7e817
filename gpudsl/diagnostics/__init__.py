"""Source locations, faults and how they are shown."""

from gpudsl.diagnostics.exception import Error, error
from gpudsl.diagnostics.faults import Diagnostic, Note, Source, did_you_mean
from gpudsl.diagnostics.files import read_bytes, read_text, write_atomically, write_files
from gpudsl.diagnostics.render import find_text, render

__all__ = [
    "Diagnostic",
    "Error",
    "Note",
    "Source",
    "did_you_mean",
    "error",
    "find_text",
    "read_bytes",
    "read_text",
    "render",
    "write_atomically",
    "write_files",
]
