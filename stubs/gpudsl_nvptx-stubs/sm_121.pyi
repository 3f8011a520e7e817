"""The instructions and registers of sm_121. Written by gpudsl: do not edit."""

from .sm_100 import *  # noqa: F403
