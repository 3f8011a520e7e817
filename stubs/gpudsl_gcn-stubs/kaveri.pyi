"""The instructions and registers of kaveri. Written by gpudsl: do not edit."""

from .gfx700 import *  # noqa: F403
