"""The instructions and registers of redwood. Written by gpudsl: do not edit."""

from .cedar import *  # noqa: F403
