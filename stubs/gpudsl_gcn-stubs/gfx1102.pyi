"""The instructions and registers of gfx1102. Written by gpudsl: do not edit."""

from .gfx1100 import *  # noqa: F403
