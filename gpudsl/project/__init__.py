"""Finding and loading a TARGET."""

from gpudsl.project.loading import Opened, load, open_target

__all__ = ["Opened", "load", "open_target"]
