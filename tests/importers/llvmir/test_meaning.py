"""Selected code gives the same values as llvmlite's JIT does on the host."""

import pytest
from msgspec.structs import replace

import gpudsl
from gpudsl.model.trees import subtrees
from tests.importers.llvmir.programs import ALL, SLOT, Program, outputs_of


def disagreements(machines, selector, seeds, rounds=3):
    programs = [Program(seed) for seed in seeds]
    both = machines(selector, "".join(program.text for program in programs))
    for program in programs:
        for _ in range(rounds):
            given, results = program.draw_inputs(), []
            case = f"{program.text}in: {given.hex(' ', SLOT)}"
            for machine in both:
                out = bytearray(SLOT * len(program.outputs))
                try:
                    machine.call(program.name, [bytearray(given), out])
                except AssertionError as fault:
                    yield f"{case}\n{fault}"
                results.append(outputs_of(program, out))
            if results[0] != results[1]:
                yield f"{case}\nhost: {results[0]}\nours: {results[1]}"
                break


def test_a_sample_of_the_random_functions(machines, sm_90):
    assert next(disagreements(machines, sm_90, range(0, 1000, 23)), "") == ""


@pytest.mark.parametrize("start", range(0, 1000, 250))
@pytest.mark.exhaustive
def test_a_thousand_random_functions(machines, sm_90, start):
    assert next(disagreements(machines, sm_90, range(start, start + 250)), "") == ""


SPARE = """smin smax umin umax abs mulhu mulhs saddsat uaddsat ssubsat usubsat fshl fshr rotl rotr
    bswap bitreverse ctpop ctlz cttz fneg fabs fcopysign fround fminimum fmaximum sext_inreg
    fp_to_sint_sat fp_to_uint_sat"""


@pytest.mark.parametrize("step", [11, pytest.param(1, marks=pytest.mark.exhaustive)])
def test_expansions_on_a_target_that_has_little(machines, bundled, step):
    model, spare = bundled("nvptx"), set(SPARE.split())
    kept = tuple(
        pattern
        for pattern in model.patterns
        if spare.isdisjoint(getattr(tree, "node", "") for tree in subtrees(pattern.match))
    )
    selector = gpudsl.Selector(replace(model, patterns=kept), "sm_50")
    seeds = range(1000, 1000 + 2 * len(ALL), step)
    assert next(disagreements(machines, selector, seeds, rounds=4), "") == ""


@pytest.mark.parametrize("name", ["udiv", "urem", "sdiv", "srem"])
def test_division_by_constants(machines, sm_90, name):
    """Reciprocals go wrong first beside the greatest multiples of the divisor."""
    divisors = [*range(2, 20), 641, 1 << 15, 32767, 32769, 65521, -2, -3, -7, -16, -1000]
    body = "".join(
        f"%x{n} = load i16, ptr %in\n%y{n} = {name} i16 %x{n}, {divisor}\n"
        f"%p{n} = getelementptr i16, ptr %out, i32 {n}\nstore i16 %y{n}, ptr %p{n}\n"
        for n, divisor in enumerate(divisors)
    )
    both = machines(sm_90, f"define void @f(ptr %in, ptr %out) {{\n{body}ret void\n}}")
    for x in (edge + step for edge in (0, 1 << 15) for step in range(-19, 3)):
        outputs = [bytearray(2 * len(divisors)) for _ in both]
        for machine, out in zip(both, outputs, strict=True):
            machine.call("f", [bytearray((x % 65536).to_bytes(2, "little")), out])
        assert outputs[0] == outputs[1], x
