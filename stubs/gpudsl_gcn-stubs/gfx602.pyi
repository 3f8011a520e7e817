"""The instructions and registers of gfx602. Written by gpudsl: do not edit."""

from .gfx600 import *  # noqa: F403
