"""The instructions and registers of rv670. Written by gpudsl: do not edit."""

from .r600 import *  # noqa: F403
