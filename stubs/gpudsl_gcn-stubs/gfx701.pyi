"""The instructions and registers of gfx701. Written by gpudsl: do not edit."""

from .gfx700 import *  # noqa: F403
