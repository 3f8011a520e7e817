"""AMD's GCN, CDNA and RDNA instruction sets, from gfx600 to gfx1251."""

from typing import TYPE_CHECKING

__all__ = ["TARGET"]

if TYPE_CHECKING:
    from gpudsl import Target

    # Importing it would tie the package into one cycle, all of which mypy checks after any edit.
    TARGET: Target
else:

    def __getattr__(name):
        """The definitions run only when asked for, so a processor's builders import quickly."""
        if name != "TARGET":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .target import TARGET

        return TARGET
