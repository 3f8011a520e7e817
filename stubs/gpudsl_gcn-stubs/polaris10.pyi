"""The instructions and registers of polaris10. Written by gpudsl: do not edit."""

from .gfx802 import *  # noqa: F403
