"""Syntax compiled to functions from text to a state."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from gpudsl.mc.codec.forms import FormScope
from gpudsl.mc.codec.state import WRITTEN, State, fill, merge
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.leaf_parsers import (
    CONFLICT,
    Parse,
    Parsed,
    constant_parser,
    is_written,
    names_parser,
    number_parser,
    text_matcher,
    text_parser,
)
from gpudsl.mc.syntax.register_parser import register_reader
from gpudsl.mc.syntax.shorter_readings import shorter_readings, stops_between
from gpudsl.model.expr import fields_of
from gpudsl.model.syntax import (
    Assign,
    Constant,
    Group,
    Mnemonic,
    Names,
    Number,
    OneOf,
    RegisterName,
    Require,
    Seq,
    Syntax,
    Text,
    operand_of,
    walk,
)
from gpudsl.model.syntax_queries import (
    WORD_CHARACTERS,
    choices,
    expression_of,
    flatten,
    starts_word,
)

THE_MNEMONIC = "the mnemonic"

_SIZE_BITS = 16


class Check(NamedTuple):
    """A condition that may read fields from later in the line, and so may have to wait for them.

    Its parser then sets the bit `pending`. If it turns out false, the line is parsed again with the
    bit `banned` set, under which that parser fails.
    """

    pending: int
    banned: int
    reads: int
    holds: Callable[[State], int]
    message: Callable[[State], str]

    def meet(self, line: Line, start: int, end: int, state: State) -> State:
        """The state to go on with, or 0."""
        if state & self.banned:
            return 0
        if not is_written(state, self.reads):
            line.spans[self.pending] = start, end
            return state | self.pending
        if self.holds(state):
            return state
        if line.misses is not None:
            line.refuse(start, end, "asm-rule", self.message(state))
        return 0


class _Step(NamedTuple):
    """One item of a sequence."""

    choices: Sequence[Parse]
    stops: frozenset[str] = frozenset()
    """What the rest may start with, and this item might read as its own."""


def checks_of(scope: FormScope, node: Syntax) -> list[Check]:
    def find() -> list[Check]:
        return [check for item in walk(node) if (check := _check(scope, item))]

    return scope.shared("checks", node, find)


def _check(scope: FormScope, node: Syntax) -> Check | None:
    if (expr := expression_of(node)) is None:
        return None
    slots, value, reads = scope.machine.slots, scope.function(expr), scope.mask(fields_of(expr))
    pending = 1 << slots[node, 2].offset
    if isinstance(node, Require):
        message = node.message
        return Check(pending, pending << 1, reads, value, lambda state: message)
    size = slots[("size", operand_of(node)), _SIZE_BITS].read
    return Check(
        pending,
        pending << 1,
        reads,
        lambda state: size(state) == value(state),
        lambda state: f"expected a register of {value(state)} bits here, not {size(state)}",
    )


def parser(scope: FormScope, node: Syntax, glued: bool = False) -> Parse:
    """`glued`: the syntax that follows may go on with the same word."""
    return scope.shared(("parse", glued), node, lambda: _build(scope, node, glued))


def _build(scope: FormScope, node: Syntax, glued: bool) -> Parse:
    own: Parse | None = scope.machine.leaf_parser and scope.machine.leaf_parser(scope, node, glued)
    if own:
        return own
    match node:
        case Text(text):
            return text_parser(text, glued, scope.machine.dialect.optional_commas)
        case Mnemonic():
            return partial(_mnemonic, glued)
        case Names():
            return names_parser(scope, node, glued)
        case Number():
            return number_parser(scope, node, glued)
        case Constant():
            return constant_parser(scope, node)
        case RegisterName():
            return _register(scope, node, glued)
        case Assign():
            bits, mask = scope.assigned([node])
            return lambda line, at, state: (at, s) if (s := merge(state, bits, mask)) else None
        case Require():
            check = _check(scope, node)
            assert check
            meet = check.meet
            return lambda line, at, state: (at, s) if (s := meet(line, at, at, state)) else None
        case Seq() | OneOf():
            return _sequence(_steps(scope, node, glued))
        case Group():
            return _group(scope, node, glued)


def whole_parser(scope: FormScope, node: Syntax) -> Parse:
    """Parses `node` and the end of the line."""
    commas = scope.machine.dialect.optional_commas

    def end(line: Line, at: int, state: State) -> Parsed:
        at = line.skip(at)
        if commas and line.text[at] == ",":
            at = line.skip(at + 1)
        if line.text[at] == "\n":
            return at, state
        line.expected(at, "the end of the line")
        return None

    return _sequence([*_steps(scope, node, False), _Step([end])])


def piece_parser(scope: FormScope, node: Syntax) -> Parse:
    """Parses `node`, after which nothing at all may be left."""
    return scope.shared(
        "piece", node, lambda: _sequence([*_steps(scope, node, False), _Step([_at_end])])
    )


def _at_end(line: Line, at: int, state: State) -> Parsed:
    return (at, state) if line.text[at] == "\n" else None


def _steps(scope: FormScope, node: Syntax, glued: bool) -> list[_Step]:
    steps, items = [], tuple(flatten([node]))
    for index, item in reversed(list(enumerate(items))):
        stops = stops_between(item, items[index + 1 :])
        steps.append(_Step([parser(scope, choice, glued) for choice in choices(item)], stops))
        glued = starts_word(item, glued)
    return steps[::-1]


def _sequence(steps: Sequence[_Step]) -> Parse:
    forks = (n for n, step in enumerate(steps) if len(step.choices) != 1 or step.stops)
    count = next(forks, len(steps))
    items = [step.choices[0] for step in steps[:count]]
    fork, stops = steps[count] if count < len(steps) else (None, frozenset[str]())
    rest = _sequence(steps[count + 1 :]) if count + 1 < len(steps) else None
    if fork is None and len(items) == 1:
        return items[0]

    def parse(line: Line, at: int, state: State) -> Parsed:
        for item in items:
            if not (parsed := item(line, at, state)):
                return None
            at, state = parsed
        if fork is None:
            return at, state
        for choice in fork:
            parsed = choice(line, at, state)
            if parsed and (rest is None or (parsed := rest(line, *parsed))):
                return parsed
        for shorter in shorter_readings(fork, stops, line, at, state) if stops else ():
            if rest and (parsed := rest(line, *shorter)):
                return parsed
        return None

    return parse


def _mnemonic(glued: bool, line: Line, at: int, state: State) -> Parsed:
    at = line.skip(at)
    for word in sorted(line.mnemonics, key=len, reverse=True):
        end = at + len(word)
        if line.text[at:end].lower() == word and (glued or line.text[end] not in WORD_CHARACTERS):
            return end, state
    line.expected(at, THE_MNEMONIC)
    return None


def _register(scope: FormScope, node: RegisterName, glued: bool) -> Parse:
    slot, check = scope.slot(node.operand), _check(scope, node)
    read = register_reader(scope.machine.registers(scope.operands[node.operand]), glued)
    mask = slot.mask
    size = scope.machine.slots[("size", node.operand), _SIZE_BITS] if check else slot

    def parse(line: Line, at: int, state: State) -> Parsed:
        if not (found := read(line, line.skip(at) if line.text[at] == " " else at)):
            return None
        end, (register, code) = found
        if line.misses is not None:
            line.places[node.operand] = at, end
        if code >> slot.bits:
            line.refuse(at, end, "asm-register", f"`{register.asm}` does not fit this operand")
            return None
        state = merge(state, code << slot.offset, mask)
        if state and check:
            state = merge(state, register.bits << size.offset, size.mask)
        if not state:
            line.refuse(at, end, "asm-operand", CONFLICT)
        elif check:
            state = check.meet(line, at, end, state)
        return (end, state) if state else None

    return parse


def _group(scope: FormScope, node: Group, glued: bool) -> Parse:
    commas = scope.machine.dialect.optional_commas
    glued = glued or starts_word(Text(node.separator), True)
    items = [parser(scope, item, glued) for item in node.items]
    leads = [text_matcher(node.lead, True, commas)]
    spellings = sorted((node.separator, *node.also), key=lambda text: -len(text.strip()))
    separators = [text_matcher(text, True, commas) for text in spellings]
    defaults, own = scope.assigned(node.defaults)

    def step(line: Line, at: int, state: State, left: list[Parse]) -> Parsed:
        for before in separators if len(left) < len(items) else leads:
            if (start := before(line, at)) >= 0:
                start = line.skip(start)
                if line.text[start] == "\n" and line.misses is None:
                    return None
                for item in left:
                    if (parsed := item(line, start, state)) and parsed[0] > start:
                        left.remove(item)
                        return parsed
                if line.misses is not None:
                    _explain_repeat(line, start, [item for item in items if item not in left])
        return None

    def parse(line: Line, at: int, state: State) -> Parsed:
        left = items.copy()
        while parsed := step(line, at, state, left):
            at, state = parsed
        if node.nonempty and len(left) == len(items):
            return None
        return at, fill(state, defaults) | own << WRITTEN if own else state

    return parse


def _explain_repeat(line: Line, at: int, used: Sequence[Parse]) -> None:
    misses, line.misses = line.misses, None
    ends = [parsed[0] for item in used if (parsed := item(line, at, 1)) and parsed[0] > at]
    line.misses = misses
    if ends:
        line.refuse(at, ends[0], "asm-operand", "this modifier is already given")
