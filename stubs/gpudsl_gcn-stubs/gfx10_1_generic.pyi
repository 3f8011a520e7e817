"""The instructions and registers of gfx10-1-generic. Written by gpudsl: do not edit."""

from .gfx1010 import *  # noqa: F403
