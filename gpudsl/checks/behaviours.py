"""What an instruction states of its reads, writes and flags agrees with its behaviour."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from gpudsl.checks.footprints import LANE, REPEAT, Footprint, Footprints, WrittenBits
from gpudsl.checks.survey import Finding, Survey
from gpudsl.model.availability import Availability
from gpudsl.model.instructions import Instruction, Operand
from gpudsl.model.resolve import with_form
from gpudsl.model.trees import Apply, subtrees
from gpudsl.model.types import width
from gpudsl.semantics.callees import behaviours_where, has_own_behaviour

_ACCESSES = (
    ("may_load", "MayLoad", "loads", {"read_memory", "update_memory"}),
    ("may_store", "MayStore", "stores", {"write_memory", "update_memory"}),
)
_JUMPS = {"Branch", "IndirectBranch", "Call", "Return"}
_ORDERED = {"UnmodeledSideEffects", "Convergent"}
"""Such an instruction is often said to load and store, so that no access moves past it."""
_KEEPS = "mark it `PartlyWritten()`, or tie an input to it"


class _Disagreement(NamedTuple):
    code: str
    says: str
    """What follows "the behaviour of NAME"."""
    word: str
    hint: str
    is_sure: bool = True


def findings(survey: Survey) -> Iterator[Finding]:
    model = survey.model
    if not model.behaviours:
        return
    rules, availability = _Comparison(survey), Availability(survey.configurations)
    faults: dict[object, list[_Disagreement]] = {}
    seen: dict[str, tuple[Instruction, set[int], dict[_Disagreement, int]]] = {}
    for row, variant, where in survey.uses:
        if not has_own_behaviour(model, row):
            continue
        _, indexes, places = seen.setdefault(row.name, (row, set(), {}))
        for index, there in behaviours_where(availability, row).items():
            indexes.update([index] * bool(where & there))
            if index >= 0 and where & there:
                info = model.forms[variant.form].operand_info
                key = index, info, row.operand_info, row.num_defs, row.uses, row.defs, row.flags
                if key not in faults:
                    own = with_form(model, row, variant.form)
                    faults[key] = list(rules.faults(own, model.operand_lists[info], index))
                for fault in faults[key]:
                    places[fault] = places.get(fault, 0) | where & there
    for row, indexes, places in seen.values():
        for (code, says, word, hint, is_sure), where in places.items():
            on = survey.on(where) * (where != survey.exists[row.name])
            message = f"the behaviour of {row.name}{on} {says}"
            yield Finding(code, message, row, "behaviour", word, hint, is_sure=is_sure)
        if indexes - {-1}:
            yield from rules.spurious(row, indexes)


class _Comparison:
    def __init__(self, survey: Survey) -> None:
        self._model = survey.model
        self._footprints = Footprints(survey.model)
        self._execution = self._footprints.execution
        self._units = cache(self._units_of)
        self._kinds = cache(self._kinds_in)

    def _units_of(self, register: str, bits: int | None = None) -> frozenset[str]:
        """The registers without parts in which its low bits lie."""
        named, found, at = self._model.register_named, set[str](), 0
        for part in named[register].parts:
            if bits is None or at < bits:
                found |= self._units(part, None if bits is None else bits - at)
            at += named[part].bits
        return frozenset(found or [register])

    def _stated(self, registers: Iterable[str]) -> frozenset[str]:
        return frozenset[str]().union(*map(self._units, registers))

    def _kinds_in(self, group: str | None, register: str | None) -> frozenset[tuple[bool, bool]]:
        """Of the registers that an operand takes: whether a lane's own, and whether one bit."""
        rows = self._model.members_of(group) if group else []
        rows = [self._model.register_named[register]] if register else rows
        return frozenset((self._footprints.is_per_lane(r.name), r.bits == 1) for r in rows)

    @cached_property
    def _common(self) -> set[str]:
        """The operands that every instruction has, with a default: its predicate is among them."""
        lists = {row.operand_info for row in self._model.instructions}
        names = (
            {o.name for o in self._model.operand_lists[n] if o.default is not None} for n in lists
        )
        return set.intersection(*names)

    def faults(
        self, row: Instruction, operands: Sequence[Operand], index: int
    ) -> Iterator[_Disagreement]:
        found = self._footprints.of(self._model.behaviours[index])
        yield from self._registers(row, found)
        yield from self._mask(row, operands, found)
        yield from self._operands(row, operands, found)
        for setting, flag, verb, effects in _ACCESSES:
            if found.effects & effects and flag not in row.flags:
                says, hint = f"{verb}, but `{setting}` is not set", f"give it `{setting}=True`"
                yield _Disagreement("behaviour-flag-missing", says, "", hint)
        if "jump" in found.effects and _JUMPS.isdisjoint(row.flags):
            hint = "give it `Flag.Branch`, `Flag.Call` or `Flag.Return`"
            yield _Disagreement(
                "behaviour-jump-unstated", "jumps, but no flag says so", "jump", hint
            )
        for node in found.undefined:
            says = f"uses `{node}`, which has neither a meaning nor a behaviour"
            yield _Disagreement("behaviour-node-undefined", says, node, "give the node one of them")

    def _registers(self, row: Instruction, found: Footprint) -> Iterator[_Disagreement]:
        uses, defs = self._stated(row.uses), self._stated(row.defs)
        computed = dict(self._execution.computed)
        for read in found.reads:
            name, bits = read.register, width(read.type)
            if name in computed and not self._footprints.of(computed[name]).reads:
                continue  # a constant
            # Of one bit, or of a higher part, only that it lies in the register is known.
            if not (self._units(name, bits) <= uses or bits == 1 and self._units(name) & uses):
                says = f"reads `{name}`, which is not among its `uses`"
                yield _Disagreement("behaviour-read-unstated", says, name, _add("uses", name))
        for name, to, bits_set, *_ in filter(found.writes.get, found.writes):
            units, is_part = self._units(name), bits_set is not None or to == "i1"
            if not (name in computed or units <= defs or is_part and units & defs):
                says = f"writes `{name}`, which is not among its `defs`"
                yield _Disagreement("behaviour-write-unstated", says, name, _add("defs", name))

    def _mask(
        self, row: Instruction, operands: Sequence[Operand], found: Footprint
    ) -> Iterator[_Disagreement]:
        if not (mask := self._execution.mask) or self._units(mask) & self._stated(row.uses):
            return
        obeys = found.asks_mask or LANE in found.masked
        for each in operands:
            if each.kind != "register":
                continue
            kinds = self._kinds(each.register_class, each.register)
            obeys |= each.name in found.masked and any(is_own for is_own, _ in kinds)
            obeys |= each.name in found.lane_masks and (False, False) in kinds
        if obeys:
            says = f"obeys the mask `{mask}`, which is not among its `uses`"
            yield _Disagreement("behaviour-read-unstated", says, "", _add("uses", mask))

    def _operands(
        self, row: Instruction, operands: Sequence[Operand], found: Footprint
    ) -> Iterator[_Disagreement]:
        results = {each.name: each for each in operands[: row.num_defs] if each.kind != "absent"}
        tied = {each.name: each.tied_to for each in operands if each.tied_to}
        written: dict[str, list[WrittenBits]] = {name: [] for name in results}
        for setting in found.operands_written:
            if (name := tied.get(setting.name, setting.name)) in results:
                written[name].append(setting)
            elif not setting.is_indexed:
                says = f"writes `{name}`, which is an input"
                yield _Disagreement("behaviour-writes-input", says, name, "make it a result")
        for name, result in () if found.always_fails else results.items():
            if not written[name]:
                says = f"never writes the result `{name}`"
                yield _Disagreement(
                    "behaviour-result-unwritten", says, name, f"add `write({name}, ...)`"
                )
            elif not result.partly_written and name not in tied.values():
                yield from self._kept(result, written[name], found)

    def _kept(
        self, result: Operand, writes: Sequence[WrittenBits], found: Footprint
    ) -> Iterator[_Disagreement]:
        """Why the old value of a result matters."""
        name, code, size = result.name, "behaviour-result-partial", width(result.type)
        edges = {
            0,
            *(end for each in writes if each.bits for end in (each.bits[0], each.bits.stop)),
        }
        guards = [
            {
                frozenset(tree for tree, of in each.guards if not (of and of <= self._common))
                for each in writes
                if each.bits is None or at in each.bits
            }
            for at in edges
            if at < size
        ]
        if name in found.operands_read:
            yield _Disagreement(code, f"reads the old value of the result `{name}`", name, _KEEPS)
        elif sum(len(each.bits or range(size)) for each in writes) < size:
            yield _Disagreement(code, f"writes only a part of the result `{name}`", name, _KEEPS)
        elif unsure := [each for each in guards if each and frozenset() not in each]:
            # Several conditions may cover every case between them, and so may several rounds.
            says = f"writes the result `{name}` only where a condition holds"
            is_sure = REPEAT not in found.effects and any(len(each) == 1 for each in unsure)
            yield _Disagreement(code, says, name, _KEEPS, is_sure)
        elif not all(guards) and any(len(each.bits or ()) != size for each in writes):
            yield _Disagreement(code, f"writes only a part of the result `{name}`", name, _KEEPS)

    def spurious(self, row: Instruction, indexes: set[int]) -> Iterator[Finding]:
        """What it states for all processors, and does on none."""
        found = [self._footprints.of(self._model.behaviours[n]) for n in indexes if n >= 0]
        is_sure = -1 not in indexes and not any(each.always_fails for each in found)
        for setting, flag, verb, effects in _ACCESSES:
            if flag in row.flags and not any(each.effects & effects for each in found):
                message = f"{row.name} has `{setting}`, but its behaviour never {verb}"
                used = (tree.node for tree in subtrees(*row.meaning) if type(tree) is Apply)
                is_needed = any(getattr(self._model.node_named[name], setting) for name in used)
                is_idle = is_sure and not is_needed and _ORDERED.isdisjoint(row.flags)
                code = "behaviour-flag-spurious"
                yield Finding(code, message, row, "setting", setting, is_sure=is_idle)
        if row.defs:
            fixed = (each.register for each in self._model.operands_of(row)[: row.num_defs])
            names = [*filter(None, fixed), *(write.name for each in found for write in each.writes)]
            for name in (name for name in row.defs if not self._units(name) & self._stated(names)):
                message = f"{row.name} has `{name}` among its `defs`, but never writes it"
                code = "behaviour-def-spurious"
                yield Finding(code, message, row, "setting", "defs", is_sure=is_sure)


def _add(setting: str, register: str) -> str:
    return f"add it, as in `{setting} = [{register}]`"
