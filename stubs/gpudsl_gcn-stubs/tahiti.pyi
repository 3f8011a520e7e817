"""The instructions and registers of tahiti. Written by gpudsl: do not edit."""

from .gfx600 import *  # noqa: F403
