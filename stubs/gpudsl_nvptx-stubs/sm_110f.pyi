"""The instructions and registers of sm_110f. Written by gpudsl: do not edit."""

from .sm_101f import *  # noqa: F403
