"""The instructions and registers of carrizo. Written by gpudsl: do not edit."""

from .gfx801 import *  # noqa: F403
