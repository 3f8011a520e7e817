"""The instructions and registers of gfx601. Written by gpudsl: do not edit."""

from .gfx600 import *  # noqa: F403
