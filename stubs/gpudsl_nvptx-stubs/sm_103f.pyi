"""The instructions and registers of sm_103f. Written by gpudsl: do not edit."""

from .sm_100f import *  # noqa: F403
