"""The instructions and registers of sm_121a. Written by gpudsl: do not edit."""

from .sm_120a import *  # noqa: F403
