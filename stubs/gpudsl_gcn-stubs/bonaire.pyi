"""The instructions and registers of bonaire. Written by gpudsl: do not edit."""

from .gfx700 import *  # noqa: F403
