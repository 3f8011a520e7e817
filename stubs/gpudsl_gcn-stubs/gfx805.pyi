"""The instructions and registers of gfx805. Written by gpudsl: do not edit."""

from .gfx802 import *  # noqa: F403
