"""The instructions and registers of gfx11-generic. Written by gpudsl: do not edit."""

from .gfx1100 import *  # noqa: F403
