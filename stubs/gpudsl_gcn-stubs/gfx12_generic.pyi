"""The instructions and registers of gfx12-generic. Written by gpudsl: do not edit."""

from .gfx1200 import *  # noqa: F403
