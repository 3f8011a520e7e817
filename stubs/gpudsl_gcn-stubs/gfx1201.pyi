"""The instructions and registers of gfx1201. Written by gpudsl: do not edit."""

from .gfx1200 import *  # noqa: F403
