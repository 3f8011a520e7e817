"""The instructions and registers of gfx1101. Written by gpudsl: do not edit."""

from .gfx1100 import *  # noqa: F403
