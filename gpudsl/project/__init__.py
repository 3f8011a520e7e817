"""Finding and loading a TARGET."""

from gpudsl.project.loading import Opened, excerpt, load, open_likely, open_target

__all__ = ["Opened", "excerpt", "load", "open_likely", "open_target"]
