"""The instructions and registers of juniper. Written by gpudsl: do not edit."""

from .cedar import *  # noqa: F403
