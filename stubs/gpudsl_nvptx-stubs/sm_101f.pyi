"""The instructions and registers of sm_101f. Written by gpudsl: do not edit."""

from .sm_100 import *  # noqa: F403
