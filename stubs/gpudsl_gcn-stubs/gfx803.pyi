"""The instructions and registers of gfx803. Written by gpudsl: do not edit."""

from .gfx802 import *  # noqa: F403
