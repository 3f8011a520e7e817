"""The instructions and registers of mullins. Written by gpudsl: do not edit."""

from .gfx700 import *  # noqa: F403
