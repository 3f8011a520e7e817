"""The instructions and registers of rs880. Written by gpudsl: do not edit."""

from .r600 import *  # noqa: F403
