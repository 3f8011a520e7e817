"""The linter: finds missing waits and wait states, and inserts them."""

from __future__ import annotations

import os
import re
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence

from gpudsl.diagnostics import Diagnostic, Error, Source, error, render
from gpudsl.mc.asm.assembler import AssemblyWarning
from gpudsl.mc.inst import Inst
from gpudsl.model.serialize import without_collections
from gpudsl.model.target import Model, expect_model
from gpudsl.timing.code import LABELS, CodeReader, DecodedCode
from gpudsl.timing.hazards import Breach, HazardSearch, Verdict
from gpudsl.timing.messages import LintMessages

MAX_FINDINGS = 10_000
"""Of errors, and of warnings."""
ROUNDS = 8
"""An inserted instruction may have a hazard of its own, so the code is looked at again."""
_MERGE_REACH = 4
"""To wait so many instructions earlier costs about what one more wait does."""
_ANCHOR_REACH = 4
"""How many instructions before a relative operand the address may be taken that it counts from."""

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


def _verdict(code: DecodedCode) -> Verdict:
    return HazardSearch(code.rules.maker, code.rules.mender, code.steps).run(code.flow)


class Linter:
    """Checks code against a target's tables of counters and wait states.

    ```python
    for finding in Linter(gpudsl.load("mygpu"), cpu="mygpu2").lint(text):
        print(finding.source.line, finding.message, finding.hint)
    ```
    """

    def __init__(
        self, model: Model, cpu: str | None = None, features: str | Iterable[str] = ""
    ) -> None:
        """A target whose sources and objects name their processor needs no `cpu`."""
        expect_model(model)
        if not (model.pipeline and (model.pipeline.raises or model.pipeline.spacings)):
            hint = "describe them with `Raises` and `WaitStates` of gpudsl.pipeline"
            raise error("no-timing", f"{model.name} describes no hazards", hint=hint)
        self._reader = CodeReader(model, cpu, features)

    def lint(
        self,
        code: str | bytes,
        file: str = "<text>",
        *,
        include: Iterable[str | os.PathLike[str]] = (),
        symbols: Mapping[str, int] | None = None,
    ) -> list[Diagnostic]:
        """The errors and warnings of assembly, an object or a code object, in the code's order.

        The other arguments are those of `Assembler.assemble`. What cannot be assembled or read
        raises `Error`.
        """
        with without_collections():
            runs = self._reader.read(code, file, include, symbols)
            found = list(dict.fromkeys(each for run in runs for each in _findings(run, file)))
        kept, counts = [], {"error": 0, "warning": 0}
        for each in found:
            counts[each.severity] += 1
            if counts[each.severity] <= MAX_FINDINGS:
                kept.append(each)
            elif counts[each.severity] == MAX_FINDINGS + 1:
                message = f"only the first {MAX_FINDINGS:,} {each.severity}s are shown"
                kept.append(Diagnostic("limit", message, Source(file), severity=each.severity))
        return kept

    def missing_waits(
        self,
        text: str,
        file: str = "<text>",
        *,
        include: Iterable[str | os.PathLike[str]] = (),
        symbols: Mapping[str, int] | None = None,
    ) -> dict[int, list[Inst]]:
        """What to put before the instruction on each line, by the line's number from 1.

        A line of a macro, a repetition or an included file gets nothing.
        """
        found: dict[int, list[Inst]] = {}
        with without_collections():
            for code in self._reader.read(text, file, include, symbols):
                mended = []
                for breach in _merged(code, _verdict(code).breaches):
                    if breach.mend and (line := _own_line(code, breach.at)):
                        insts = (step.item for step in breach.mend)
                        found.setdefault(line, []).extend(i for i in insts if isinstance(i, Inst))
                        mended.append(breach.at)
                _check_distances(code, mended, file)
        return found

    def insert_waits(
        self,
        text: str,
        file: str = "<text>",
        *,
        include: Iterable[str | os.PathLike[str]] = (),
        symbols: Mapping[str, int] | None = None,
    ) -> str:
        """The assembly with a line for each of its `missing_waits`. Nothing else changes."""
        include = [include] if isinstance(include, str | os.PathLike) else list(include)
        for _ in range(ROUNDS):
            missing = self.missing_waits(text, file, include=include, symbols=symbols)
            if not missing:
                break
            lines = _LINE.findall(text)
            for number, insts in missing.items():
                lines[number - 1] = _preceded(lines[number - 1], insts, lines[0])
            text = "".join(lines)
        return text


def _findings(code: DecodedCode, file: str) -> Iterator[Diagnostic]:
    verdict, say = _verdict(code), LintMessages(code, file)
    most = MAX_FINDINGS + 1
    errors = [breach for breach in verdict.breaches if say.is_error(breach.cause)]
    doubts = [breach for breach in verdict.breaches if not say.is_error(breach.cause)]
    found = [(breach.at, say.breach(breach)) for breach in errors[:most] + doubts[:most]]
    found += ((at, warning) for at in verdict.idle[:most] if (warning := say.idle(at)))
    found += (*say.undecoded(), *say.beyond_counts())
    yield from code.run.warnings
    yield from (finding for _, finding in sorted(found, key=lambda pair: pair[0]))


def _merged(code: DecodedCode, breaches: Sequence[Breach]) -> list[Breach]:
    """Waits that lie close together in a block become one, where the first stands."""
    found: list[Breach] = []
    for breach in breaches:
        last = found[-1] if found else breach
        if last.counts and breach.counts and 0 < breach.at - last.at <= _MERGE_REACH:
            between = (step.effects[1] for step in code.steps[last.at : breach.at])
            is_straight = code.flow.block_of(last.at) is code.flow.block_of(breach.at)
            if is_straight and not any(effects and effects.raises for effects in between):
                counts = {**last.counts, **breach.counts}  # the later counts are the lower
                both = code.rules.mender.waits(counts)
                if both and len(both) < len(last.mend) + len(breach.mend):
                    found[-1] = last._replace(mend=both, counts=counts)
                    continue
        found.append(breach)
    return found


def _own_line(code: DecodedCode, at: int) -> int:
    """The number of the file's line that gives this instruction and starts with it, or 0."""
    position = code.run.position(code.offsets[at])
    if not position or position.origin.caller:
        return 0
    is_first = not at or code.run.position(code.offsets[at - 1]) != position
    return position.source().line if is_first else 0


def _check_distances(code: DecodedCode, mended: Sequence[int], file: str) -> None:
    """A distance that is written as a number does not grow with the code."""
    say, symbolic = LintMessages(code, file), code.run.symbolic
    for at, target in code.flow.jumps.items() if mended else ():
        if target is not None and code.offsets[at] not in symbolic:
            first, last = (at + 1, target - 1) if target > at else (target, at)
            if bisect_left(mended, first) < bisect_right(mended, last):
                message = "a wait must be inserted between this branch and its target"
                hint = "give it a label in place of its number"
                raise Error(say.fault(at, "wait-unplaced", message, hint, severity="error"))
    for at in sorted(map(code.index, symbolic)) if mended else ():
        is_near = bisect_right(mended, at - _ANCHOR_REACH) < bisect_right(mended, at)
        position = code.run.position(code.offsets[at]) if at < len(code.steps) else None
        if is_near and position and re.search(r"@[\w@]+\s*[-+]", position.text()):
            message = "a wait is inserted just before this operand, whose addend may count bytes"
            warning = say.fault(at, "wait-unplaced", message, "check the addend")
            warnings.warn(render(warning), AssemblyWarning, stacklevel=3)


def _preceded(line: str, insts: Sequence[Inst], first_line: str) -> str:
    """Labels stay before what is inserted, so that a branch to them waits too."""
    end = first_line[len(first_line.rstrip("\r\n")) :] or "\n"
    labels = match[0] if (match := LABELS.match(line)) else ""
    rest = line[len(labels) :]
    indent = rest[: len(rest) - len(rest.lstrip(" \t"))]
    if labels.strip("\ufeff"):
        labels, rest, indent = labels + end, f"\t{rest.lstrip()}", "\t"
    return labels + "".join(f"{indent}{inst}{end}" for inst in insts) + rest
