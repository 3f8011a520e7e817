"""The instructions and registers of sm_62. Written by gpudsl: do not edit."""

from .sm_61 import *  # noqa: F403
