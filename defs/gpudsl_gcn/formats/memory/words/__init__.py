"""The bit layouts of the memory families. A generation chooses one for each, by a parameter."""

from typing import TypeVar

_Word = TypeVar("_Word")


def filled(layout: type[_Word], **values: object) -> _Word:
    """A word with those of the values for which its layout has a field. None sets no field.

    An operand that a processor has and its layout lacks is an error of `gpudsl check`.
    """
    names = vars(layout)["__dataclass_fields__"]
    given = {name: value for name, value in values.items() if value is not None}
    return layout(**{name: given[name] for name in given if name in names and names[name].init})
