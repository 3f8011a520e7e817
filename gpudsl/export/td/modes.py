"""Hardware modes: one for each family of processors that encode their instructions alike."""

from __future__ import annotations

from collections.abc import Iterable

from gpudsl.export.td.document import Document
from gpudsl.model.availability import Availability, Where

MOST_MODES = 30
"""TableGen keeps the modes in a 32-bit mask."""


def families(availability: Availability, rivals: Iterable[tuple[Where, ...]]) -> list[Where]:
    """Each of `rivals` has the places of one instruction's words. No family meets two of them."""
    barred = dict.fromkeys(availability.alike.values(), 0)
    for places in set(rivals):
        anywhere = sum(places)
        for place in places:
            for alike in barred:
                if alike & place:
                    barred[alike] |= anywhere ^ place
    found: list[Where] = []
    for alike, others in barred.items():
        # The latest family first, since neighbours in the list are the closest kin.
        fitting = (n for n in reversed(range(len(found))) if not found[n] & others)
        if (number := next(fitting, None)) is None:
            found.append(alike)
        else:
            found[number] |= alike
    return found


def define_modes(document: Document, rivals: Iterable[tuple[Where, ...]]) -> dict[str, Where]:
    """The record of each mode. There are none where all processors agree."""
    model, modes = document.model, {}
    availability = model.availability
    found = families(availability, rivals)
    if len(found) == 1:
        return {}
    needs = [row.requires + v.requires for row in model.instructions for v in row.variants]
    for family in found[:MOST_MODES]:
        mode = f"HwMode<[{document.singling_out(family, needs)}]>"
        modes[document.helper(f"Mode_{availability.first(family)[0]}", mode)] = family
    for cpu in availability.processors(sum(found[MOST_MODES:])):
        document.hook("encoder", cpu, "TableGen has too few modes: export it with --cpu")
    return modes
