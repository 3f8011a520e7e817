"""The instructions and registers of gfx90c. Written by gpudsl: do not edit."""

from .gfx900 import *  # noqa: F403
