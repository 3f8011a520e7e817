"""The instructions and registers of sm_101. Written by gpudsl: do not edit."""

from .sm_100 import *  # noqa: F403
