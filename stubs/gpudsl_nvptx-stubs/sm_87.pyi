"""The instructions and registers of sm_87. Written by gpudsl: do not edit."""

from .sm_86 import *  # noqa: F403
