"""Where a processor has costs each instruction has one, and each counter can be waited for."""

from __future__ import annotations

from collections.abc import Iterator

from gpudsl.checks.survey import Finding, Survey
from gpudsl.model.instructions import Instruction
from gpudsl.model.pipeline import Pipeline


def findings(survey: Survey) -> Iterator[Finding]:
    if pipeline := survey.model.pipeline:
        yield from _without_cost(survey, pipeline)
        yield from _without_wait(survey, pipeline)


def _processor(survey: Survey, where: int) -> str:
    return survey.model.configurations[(where & -where).bit_length() - 1][0]


def _without_cost(survey: Survey, pipeline: Pipeline) -> Iterator[Finding]:
    """A cost that depends on operands leaves the other values without one."""
    costed: dict[int, int] = {}
    timed = 0
    for row in pipeline.costs:
        timed |= (where := survey.where(row.requires))
        for part in pipeline.groups[row.group]:
            for opcode in part.opcodes if part.when == 1 else ():
                costed[opcode] = costed.get(opcode, 0) | where
    for instruction in survey.model.instructions if timed else ():
        lacking = survey.exists[instruction.name] & timed & ~costed.get(instruction.opcode, 0)
        if lacking and not _emits_nothing(instruction):
            message = f"{instruction.name} has no cost on {_processor(survey, lacking)}"
            yield Finding("timing-missing", message, instruction, hint="name it in a `Cost`")


def _emits_nothing(instruction: Instruction) -> bool:
    return "Pseudo" in instruction.flags or "Meta" in instruction.flags


def _without_wait(survey: Survey, pipeline: Pipeline) -> Iterator[Finding]:
    waited: dict[str, int] = {}
    for wait in pipeline.waits:
        where = survey.where(wait.requires) & survey.exists.get(wait.instruction, -1)
        for count in wait.counts:
            waited[count.counter] = waited.get(count.counter, 0) | where
    numbered = {instruction.opcode: instruction for instruction in survey.model.instructions}
    for row in pipeline.raises:
        unwaited = survey.where(row.requires) & ~waited.get(row.counter, 0)
        parts = pipeline.groups[row.access.group] if unwaited else ()
        for instruction in filter(None, (numbered.get(n) for part in parts for n in part.opcodes)):
            holds = row.access.mode or instruction.num_defs or instruction.defs
            if holds and (where := unwaited & survey.exists[instruction.name]):
                cpu = _processor(survey, where)
                message = f"{instruction.name} raises {row.counter}, and {cpu} cannot wait for that"
                yield Finding("counter-unwaited", message, instruction, hint="add a row of `Waits`")
                break
