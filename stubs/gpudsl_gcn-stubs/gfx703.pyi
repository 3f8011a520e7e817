"""The instructions and registers of gfx703. Written by gpudsl: do not edit."""

from .gfx700 import *  # noqa: F403
