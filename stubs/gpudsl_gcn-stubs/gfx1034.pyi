"""The instructions and registers of gfx1034. Written by gpudsl: do not edit."""

from .gfx1030 import *  # noqa: F403
