"""The memory instructions, exports and parameter interpolation."""

from . import (
    buffer,
    buffer_patterns,
    data_share,
    export,
    flat,
    image,
    interpolation,
    nodes,
    patterns,
    rays,
    scalar,
)

EARLY = [interpolation]
"""These go before the vector ALU, whose 64-bit encodings share their mnemonics."""
MODULES = [nodes, scalar, data_share, buffer, flat, image, rays, export, buffer_patterns, patterns]
