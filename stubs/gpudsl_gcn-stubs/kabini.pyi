"""The instructions and registers of kabini. Written by gpudsl: do not edit."""

from .gfx700 import *  # noqa: F403
