"""The instructions and registers of rv710. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from ._shared.r600_to_cayman import _form10, _form3
from ._shared.r600_to_rv710 import *
from ._shared.r600_to_cypress import *
from ._shared.r600_to_cayman import *
from ._shared.rv710_to_cayman import *
TEX_ACK = _form10
"""Runs `count` + 1 fetches. Format: CF_WORD_R600."""
WAIT_ACK = _form3
"""A control-flow instruction without operands. Format: CF_WORD_R600."""
