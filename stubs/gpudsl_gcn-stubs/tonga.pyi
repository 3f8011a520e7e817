"""The instructions and registers of tonga. Written by gpudsl: do not edit."""

from .gfx802 import *  # noqa: F403
