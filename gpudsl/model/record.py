"""The base of every row in the model."""

from msgspec import Struct


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """Frozen, compared by value, and written to JSON without its defaults."""
