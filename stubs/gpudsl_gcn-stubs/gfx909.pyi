"""The instructions and registers of gfx909. Written by gpudsl: do not edit."""

from .gfx900 import *  # noqa: F403
