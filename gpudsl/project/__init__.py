"""Finding and loading a TARGET."""

from gpudsl.project.loading import Opened, load, on_processor, open_target

__all__ = ["Opened", "load", "on_processor", "open_target"]
