"""The instructions and registers of sm_121f. Written by gpudsl: do not edit."""

from .sm_120f import *  # noqa: F403
