"""The instructions and registers of fiji. Written by gpudsl: do not edit."""

from .gfx802 import *  # noqa: F403
