"""The instructions and registers of gfx10-3-generic. Written by gpudsl: do not edit."""

from .gfx1030 import *  # noqa: F403
