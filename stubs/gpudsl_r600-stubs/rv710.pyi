"""The instructions and registers of rv710. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from ._shared.r600_to_cayman import _form10, _form3
from ._shared.r600_to_rv710 import *
from ._shared.r600_to_cypress import *
from ._shared.r600_to_cayman import *
from ._shared.rv710_to_cayman import *
TEX_ACK = _form10
"""Runs a clause of fetches through the texture cache, which are acknowledged. Format: CF_WORD_R600."""
WAIT_ACK = _form3
"""Waits until earlier accesses to memory have been acknowledged. Format: CF_WORD_R600."""
