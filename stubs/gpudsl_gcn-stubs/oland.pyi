"""The instructions and registers of oland. Written by gpudsl: do not edit."""

from .gfx600 import *  # noqa: F403
