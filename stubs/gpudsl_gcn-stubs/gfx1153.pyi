"""The instructions and registers of gfx1153. Written by gpudsl: do not edit."""

from .gfx1150 import *  # noqa: F403
