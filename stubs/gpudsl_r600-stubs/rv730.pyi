"""The instructions and registers of rv730. Written by gpudsl: do not edit."""

from .rv710 import *  # noqa: F403
