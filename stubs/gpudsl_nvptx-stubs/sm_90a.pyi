"""The instructions and registers of sm_90a. Written by gpudsl: do not edit."""

from .sm_90 import *  # noqa: F403
