"""The linter and the estimator on a target of their own, and against a walk of every path."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gpudsl
from gpudsl.model.serialize import from_json, to_json
from gpudsl.timing import Estimator, Linter

EXPOSED = Path(__file__).with_name("exposed.py")


@pytest.fixture(scope="module")
def model():
    """Through JSON, which alone must drive both tools."""
    return from_json(to_json(gpudsl.load(EXPOSED)))


@pytest.fixture(scope="module")
def linter(model):
    return Linter(model, "bare")


def is_safe(program):
    """Runs every path, with what is under way as part of the state."""
    seen, pending = set(), [(0, (), frozenset(), frozenset())]
    while pending:
        state = at, loads, fetches, squares = pending.pop()
        if at >= len(program) or state in seen:
            continue
        seen.add(state)
        name, a, b = program[at]
        passed, following = a + 1 if name == "nop" else 1, [at + 1]
        if name in ("maybe", "jump"):
            following = [a, at + 1] if name == "maybe" else [a]
        elif name == "wait" and a < 3:
            loads, fetches = loads[max(len(loads) - a, 0) :], fetches if a else frozenset()
        elif name not in ("wait", "nop"):
            if {a, b} & {*loads, *fetches} or any(register == b for register, _ in squares):
                return False
            loads = (*loads, a)[-3:] if name == "load" else loads
            fetches |= {a} if name == "fetch" else set()
        squares = {(r, left - passed) for r, left in squares if left > passed}
        squares |= {(a, 3)} if name == "square" else set()
        pending += [(each, loads, fetches, frozenset(squares)) for each in following]
    return True


def text_of(program):
    shapes = {"wait": "{} {}", "nop": "{} {}", "maybe": "{} L{}", "jump": "{} L{}"}
    lines = [shapes.get(name, "{} r{}, r{}").format(name, a, b) for name, a, b in program]
    return "".join(f"L{n}: {line}\n" for n, line in enumerate([*lines, ""]))


@st.composite
def programs(draw):
    size, found = draw(st.integers(1, 10)), []
    names = ["mov", "square", "load", "load", "fetch", "wait", "wait", "nop", "maybe"]
    for name in draw(st.lists(st.sampled_from(names), min_size=size, max_size=size)):
        most = {"wait": 3, "nop": 3, "maybe": size}.get(name, 6)
        found.append((name, draw(st.integers(0, most)), draw(st.integers(0, 9))))
    return found


@settings(max_examples=400)
@given(programs())
def test_it_reports_an_error_just_where_some_path_has_one(linter, program):
    text = text_of(program)
    findings = linter.lint(text)
    is_clean = all(finding.severity == "warning" for finding in findings)
    assert is_clean == is_safe(program)
    assert all(each.severity == "warning" for each in linter.lint(linter.insert_waits(text)))
    if is_clean:  # what is said to do nothing can go
        for finding in findings:
            at = finding.source.line - 1
            kept = [(n, a - (n == "maybe" and a > at), b) for n, a, b in program]
            assert is_safe(kept[:at] + kept[at + 1 :])


def test_a_rule_holds_only_on_the_processors_that_it_requires(model, linter):
    text = "square r1, r2\nmov r3, r4\nmov r3, r1\n"
    assert [each.hint for each in linter.lint(text)] == ["put `nop 1` before it"]
    assert Linter(model, "locked").lint(text) == []


def test_a_load_of_an_earlier_turn_is_named(linter):
    (finding,) = linter.lint("top: mov r2, r1\nload r1, r0\nmaybe top\n")
    assert (finding.source.line, finding.hint) == (1, "put `wait 0` before it")
    assert "in an earlier turn of a loop" in finding.notes[0].message


def test_inserting_keeps_labels_line_ends_and_the_mark_of_utf8(linter):
    text = "\ufeffload r1, r0\r\nagain:  mov r2, r1 // use\r\n  maybe again"
    mended = "\ufeffload r1, r0\r\nagain:\r\n\twait 0\r\n\tmov r2, r1 // use\r\n  maybe again"
    assert linter.insert_waits(text) == mended


def test_a_branch_by_a_number_is_not_broken(linter):
    with pytest.raises(gpudsl.Error, match="give it a label"):
        linter.insert_waits("load r1, r0\nmaybe 2\nmov r2, r1\nmov r3, r4\nmov r3, r4\n")
    assert "wait" in linter.insert_waits("load r1, r0\nmov r2, r1\nmaybe 1\nmov r3, r4\nmov r3, r4")


def test_a_fault_in_a_macro_shows_its_call_and_is_not_mended(linter):
    text = ".macro use\nmov r2, r1\n.endm\nload r1, r0\nuse\n"
    (finding,) = linter.lint(text)
    assert [finding.source.line, *(note.source.line for note in finding.notes)] == [2, 4, 5]
    assert linter.insert_waits(text) == text


def test_a_wait_stalls_until_its_counter_is_down(model):
    text = "load r1, r0\nload r2, r0\nwait 1\nnop 2\nmov r3, r2\n"
    (estimate,) = Estimator(model, "bare").estimate(text)
    found = [(each.issue, each.cause) for each in estimate.timeline]
    assert found == [(0, ""), (2, "PORT"), (10, "PENDING"), (11, ""), (14, "")]
    assert (estimate.cycles, estimate.critical_cycles, estimate.units) == (16, 11, {"PORT": 4})


def test_a_loop_settles_at_its_recurrence(model):
    text = "mov r1, r0\nouter: mov r2, r0\ninner: square r1, r1\nmaybe inner\nmaybe outer\n"
    estimator = Estimator(model, "bare")
    whole, loop = estimator.estimate(text)
    assert (whole.cycles_per_iteration, loop.name, loop.cycles_per_iteration) == (None, "inner", 4)
    assert estimator.estimate(text, block="outer")[0].instructions == 4
    with pytest.raises(gpudsl.Error, match="did you mean `inner`"):
        estimator.estimate(text, block="iner")


@pytest.mark.parametrize(("text", "cause"), [("", "no instruction"), (".short 0", "is no instr")])
def test_what_cannot_be_estimated_is_refused(model, text, cause):
    with pytest.raises(gpudsl.Error, match=cause):
        Estimator(model, "bare").estimate(text)


@pytest.mark.parametrize(
    ("old", "new"),
    [(b'"group":1', b'"group":99'), (b'"states":3', b'"states":0'), (b'["count",1', b'["cnt",1')],
)
def test_a_damaged_table_is_refused(model, old, new):
    assert old in to_json(model)
    with pytest.raises(gpudsl.Error, match="damaged"):
        from_json(to_json(model).replace(old, new))
