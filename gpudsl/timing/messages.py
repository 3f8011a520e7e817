"""What the linter says of the faults that it finds in one run of code."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache, reduce
from itertools import groupby, pairwise
from operator import or_
from typing import Literal

from gpudsl.diagnostics import Diagnostic, Note, Source
from gpudsl.mc.asm.log import shorten
from gpudsl.mc.inst import Data
from gpudsl.model.pipeline import SpacingRow
from gpudsl.timing.code import DecodedCode
from gpudsl.timing.counters import Wanted
from gpudsl.timing.hazards import Breach
from gpudsl.timing.spacing import Shortfall
from gpudsl.timing.steps import CodeStep


class LintMessages:
    def __init__(self, code: DecodedCode, file: str) -> None:
        self._code, self._file = code, file
        self._starts, self._name = list(code.functions), cache(code.rules.maker.name)

    def _quoted(self, at: int) -> str:
        """An instruction, and where an object has it."""
        code, text = self._code, f"`{self._code.text(at)}`"
        if code.run.lines:
            return text
        if not (index := bisect_right(self._starts, at)):
            return f"{text} at {code.offsets[at]:#x}"
        start = self._starts[index - 1]
        return f"{text} at {code.functions[start]}+{code.offsets[at] - code.offsets[start]:#x}"

    def fault(
        self,
        at: int,
        code: str,
        message: str,
        hint: str = "",
        notes: Sequence[Note] = (),
        severity: Literal["error", "warning"] = "warning",
    ) -> Diagnostic:
        if not (position := self._code.run.position(self._code.offsets[at])):
            return Diagnostic(code, message, Source(self._file), hint, (*notes,), severity, "")
        calls = [
            Note(f"{inner.origin.why} `{shorten(caller.text())}`", caller.source())
            for inner, caller in pairwise(position.chain())
        ]
        notes = (*notes, *(note for note, _ in groupby(calls)))
        return Diagnostic(code, message, position.source(), hint, notes, severity, position.text())

    def _earlier(self, at: int, producer: int) -> list[Note]:
        if not (position := self._code.run.position(self._code.offsets[producer])):
            return []
        turn = ", in an earlier turn of a loop" if self._is_carried(at, producer) else ""
        return [Note(f"{self._quoted(producer)} comes before it{turn},", position.source())]

    def _is_carried(self, at: int, producer: int) -> bool:
        flow = self._code.flow
        mine, other = flow.block_of(at), flow.block_of(producer)
        return producer >= at if mine is other else other.rank > mine.rank

    def _unstated(self, row: SpacingRow) -> list[str]:
        """The switches that a rule needs, and of which the code says nothing."""
        return [need for need in row.requires if self._code.run.switches.get(need, True) is None]

    def is_error(self, cause: Wanted | Shortfall) -> bool:
        """A kernel that says nothing of a switch must run with it on. A fragment need not."""
        return (
            isinstance(cause, Wanted)
            or bool(self._code.run.kernels)
            or not self._unstated(cause.row)
        )

    def breach(self, breach: Breach) -> Diagnostic:
        cause, mend = breach.cause, _listed(breach.mend)
        hint = f"put {mend} before it" if mend else ""
        if isinstance(cause, Wanted):
            return self._missing_wait(breach.at, cause, hint)
        return self._missing_states(breach.at, cause, hint)

    def _missing_wait(self, at: int, cause: Wanted, hint: str) -> Diagnostic:
        step, producer = self._code.steps[at], self._code.steps[cause.producer]
        register = self._name(cause.registers, step, producer)
        verb = "may hand on"
        if (step.reads | step.writes) & cause.registers:
            reads = step.reads & cause.registers and cause.hold.is_of_results
            verb = "reads" if reads else "writes"
        done = "written" if cause.hold.is_of_results else "read"
        message = (
            f"{self._quoted(at)} {verb} {register}, which "
            f"{self._quoted(cause.producer)} may not have {done} yet"
        )
        hint = hint or f"wait until {cause.hold.counter} is at most {cause.count_left}"
        return self.fault(
            at, "wait-missing", message, hint, self._earlier(at, cause.producer), "error"
        )

    def _missing_states(self, at: int, cause: Shortfall, hint: str) -> Diagnostic:
        row = cause.row
        both = self._code.steps[at], self._code.steps[cause.producer]
        register = self._name(cause.registers, *both) if cause.registers > 0 else ""
        message = (
            f"{self._quoted(at)} needs {row.states} wait state{'s' * (row.states > 1)} after "
            f"{self._quoted(cause.producer)}{f' for {register}' * bool(register)}, "
            f"and has {cause.found}"
        )
        notes = [*self._earlier(at, cause.producer), Note(f"the rule: {row.description}")]
        unstated = self._unstated(row)
        notes += (Note(f"it holds unless the processor is named with `:{n}-`") for n in unstated)
        return self.fault(
            at, "wait-states", message, hint, notes, "error" if self.is_error(cause) else "warning"
        )

    def idle(self, at: int) -> Diagnostic | None:
        code = self._code
        position = code.run.position(code.offsets[at])
        if position and position.text().lstrip().startswith("."):  # padding
            return None
        if any(row.instruction == code.steps[at].kind.name for row in code.rules.view.waits):
            message = f"{self._quoted(at)} never waits: no counter can be that high here"
        else:
            message = f"no rule needs the wait states of {self._quoted(at)}"
        return self.fault(at, "wait-idle", message)

    def undecoded(self) -> Iterator[tuple[int, Diagnostic]]:
        """The first of each run of such words that a path reaches."""
        steps = self._code.steps
        for at in [at for at, step in enumerate(steps) if not step.kind.name]:
            follows_one = at and isinstance(steps[at - 1].item, Data)
            if not follows_one and self._code.flow.block_of(at).is_reached:
                message = f"{self._quoted(at)} is no instruction, so its hazards are not known"
                yield at, self.fault(at, "lint-undecoded", message)

    def beyond_counts(self) -> Iterator[tuple[int, Diagnostic]]:
        """For each kernel and register file, the first use of the highest register too many."""
        code = self._code
        for start, end in pairwise([*self._starts, len(code.steps)]):
            name = code.functions[start]
            if name not in code.run.kernels:
                continue
            files = code.rules.maker.masks.numbered
            distinct = set(code.steps[start:end])
            used = reduce(or_, [step.reads | step.writes for step in distinct], 0)
            for prefix, count in code.run.kernels[name].registers.items():
                beyond = [
                    n for n, mask in files.get(prefix, {}).items() if n >= count and mask & used
                ]
                if beyond:
                    mask, steps = files[prefix][max(beyond)], code.steps
                    at = next(
                        n for n in range(start, end) if (steps[n].reads | steps[n].writes) & mask
                    )
                    has = f"only {prefix}0 to {prefix}{count - 1}" if count > 0 else "none of those"
                    message = (
                        f"{self._quoted(at)} uses {prefix}{max(beyond)}, and the descriptor "
                        f"of {name} asks for {has}"
                    )
                    yield (
                        at,
                        self.fault(at, "register-count", message, f"it needs {max(beyond) + 1}"),
                    )


def _listed(mend: Sequence[CodeStep]) -> str:
    runs = ((text, len(list(same))) for text, same in groupby(str(step.item) for step in mend))
    return " and ".join(f"`{text}`" + f" {count} times" * (count > 1) for text, count in runs)
