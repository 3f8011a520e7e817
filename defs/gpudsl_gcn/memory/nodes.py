"""The target's own memory nodes."""

from ..selection.memory.nodes import *  # noqa: F403
