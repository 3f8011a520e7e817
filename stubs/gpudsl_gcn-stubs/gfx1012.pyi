"""The instructions and registers of gfx1012. Written by gpudsl: do not edit."""

from .gfx1011 import *  # noqa: F403
