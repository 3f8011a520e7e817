"""The instructions and registers of sm_110a. Written by gpudsl: do not edit."""

from .sm_101a import *  # noqa: F403
