"""Selected code gives the same values as llvmlite's JIT does on the host."""

import pytest

import gpudsl
from tests.llvmir.programs import ALL, SLOT, Program, outputs_of


def disagreements(machines, selector, seeds, rounds=3):
    programs = [Program(seed) for seed in seeds]
    both = machines(selector, "".join(program.text for program in programs))
    for program in programs:
        for _ in range(rounds):
            given, results = program.draw_inputs(), []
            for machine in both:
                out = bytearray(SLOT * len(program.outputs))
                try:
                    machine.call(program.name, [bytearray(given), out])
                except AssertionError as fault:
                    yield f"{program.text}in: {given.hex(' ', SLOT)}\n{fault}"
                results.append(outputs_of(program, out))
            if results[0] != results[1]:
                yield f"{program.text}in: {given.hex(' ', SLOT)}\nhost: {results[0]}\nours: {results[1]}"
                break


@pytest.mark.parametrize("start", range(0, 1000, 250))
def test_a_thousand_random_functions(machines, sm_90, start):
    assert next(disagreements(machines, sm_90, range(start, start + 250)), "") == ""


def test_every_operation_on_the_oldest_processor(machines, bundled):
    selector = gpudsl.Selector(bundled("nvptx"), "sm_50")
    assert next(disagreements(machines, selector, range(1000, 1000 + len(ALL))), "") == ""
