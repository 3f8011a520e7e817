"""The instructions and registers of sumo. Written by gpudsl: do not edit."""

from .cedar import *  # noqa: F403
