"""The bit layouts of the memory families. A generation chooses one for each, by a parameter."""

from typing import TypeVar

from gpudsl import Field

_Word = TypeVar("_Word")


def filled(layout: type[_Word], **values: Field | None) -> _Word:
    """A word with those of the values for which its layout has a field. None sets no field.

    An operand that a processor has and its layout lacks is an error of `gpudsl check`.
    """
    names = vars(layout)["__dataclass_fields__"]
    return layout(**{k: value for k, value in values.items() if k in names and value is not None})
