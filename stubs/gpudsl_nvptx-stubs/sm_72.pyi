"""The instructions and registers of sm_72. Written by gpudsl: do not edit."""

from .sm_70 import *  # noqa: F403
