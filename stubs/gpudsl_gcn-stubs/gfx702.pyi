"""The instructions and registers of gfx702. Written by gpudsl: do not edit."""

from .gfx700 import *  # noqa: F403
