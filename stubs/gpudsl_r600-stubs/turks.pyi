"""The instructions and registers of turks. Written by gpudsl: do not edit."""

from .cedar import *  # noqa: F403
