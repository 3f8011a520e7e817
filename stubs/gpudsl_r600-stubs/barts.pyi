"""The instructions and registers of barts. Written by gpudsl: do not edit."""

from .cedar import *  # noqa: F403
