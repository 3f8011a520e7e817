"""The instructions and registers of hawaii. Written by gpudsl: do not edit."""

from .gfx700 import *  # noqa: F403
