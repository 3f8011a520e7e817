"""The instructions and registers of sm_103a. Written by gpudsl: do not edit."""

from .sm_100a import *  # noqa: F403
