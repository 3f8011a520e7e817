"""The instructions and registers of iceland. Written by gpudsl: do not edit."""

from .gfx802 import *  # noqa: F403
