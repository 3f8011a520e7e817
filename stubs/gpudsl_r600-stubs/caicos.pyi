"""The instructions and registers of caicos. Written by gpudsl: do not edit."""

from .cedar import *  # noqa: F403
