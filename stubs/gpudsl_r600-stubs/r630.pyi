"""The instructions and registers of r630. Written by gpudsl: do not edit."""

from .r600 import *  # noqa: F403
