"""The instructions and registers of tongapro. Written by gpudsl: do not edit."""

from .gfx802 import *  # noqa: F403
