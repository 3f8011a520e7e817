"""The instructions and registers of stoney. Written by gpudsl: do not edit."""

from .gfx810 import *  # noqa: F403
