"""The base of every row in the model."""

from msgspec import Struct


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """Frozen, compared by value, and written to JSON without its defaults.

    msgspec knows a default by identity, which a copy of a word or a tuple does not keep. A row with
    such a default says `omit_defaults=False`, so that equal rows are always written alike.
    """
