"""Every comparison, branch and choice, made from those that a target has."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gpudsl.lowering.covering import LABEL, Covering, K, Rules, apply, cost, rule_for
from gpudsl.lowering.roles import FLOAT, WORD
from gpudsl.model.nodes import FLOAT_CONDITIONS, INT_CONDITIONS
from gpudsl.model.patterns import Pattern
from gpudsl.model.trees import Apply, Const, Emit, Token, Tree, Var, types_of

CHOOSE = "(choose)"
"""Stands for a branch around a copy. Its operands are two values, and the branch."""

CONDITIONS = {WORD: INT_CONDITIONS, FLOAT: FLOAT_CONDITIONS}

_OPPOSITES = {
    WORD: "eq ne, lt ge, gt le, ult uge, ugt ule",
    FLOAT: "oeq une, olt uge, ogt ule, ole ugt, oge ult, one ueq, o uo",
}
_IGNORING_NAN = {
    "setoeq": "seteq", "setune": "setne", "setolt": "setlt", "setole": "setle", "setogt": "setgt",
    "setoge": "setge",
}  # fmt: skip
"""LLVM has these too, for floats that are known to be numbers."""

_ZERO, _ONE, _SIGN = Const(WORD, 0), Const(WORD, 1), Const(WORD, 1 << 31)
_ROUNDS = 4
"""From `olt` and `oeq`, the furthest float condition is three steps away."""


def opposite(type_name: str, condition: str) -> str:
    pairs = [pair.split() for pair in _OPPOSITES[type_name].split(",")]
    return "set" + {a: b for pair in pairs for a, b in (pair, pair[::-1])}[condition[3:]]


def compare(a: Tree, b: Tree, condition: str) -> Apply:
    return apply("setcc", "i1", a, b, Token(condition))


def shapes(type_name: str) -> list[tuple[Tree, Tree]]:
    """The operands of the comparisons that are worth a pattern of their own."""
    a, b = Var("a", type_name), Var("b", type_name)
    return [(a, b), (a, K), (a, _ZERO)] if type_name == WORD else [(a, b)]


def branch(test: Tree) -> Apply:
    return apply("brcond", "", test, LABEL)


def _ways_to_branch(test: Apply) -> list[Apply]:
    """A target may branch where the opposite does not hold."""
    a, b, condition = test.args
    assert isinstance(condition, Token)
    contrary = compare(a, b, opposite(types_of(a)[0], condition.text))
    return [branch(test), branch(apply("xor", "i1", contrary, Const("i1", 1)))]


def _value(a: Tree, b: Tree, condition: str) -> Apply:
    return apply("zext", WORD, compare(a, b, condition))


def _equivalents(kind: str, a: Tree, b: Tree, condition: str) -> Iterator[Tree]:
    """Trees that are 1 where the condition holds, and else 0."""

    def join(node: str, x: Tree, y: Tree) -> Apply:
        return apply(node, WORD, x, y)

    contrary = opposite(kind, condition)
    yield _value(a, b, condition)
    yield join("xor", _value(a, b, contrary), _ONE)
    yield apply("select", WORD, compare(a, b, condition), _ONE, _ZERO)
    yield apply("select", WORD, compare(a, b, contrary), _ZERO, _ONE)
    if b == K:
        return
    difference = a if b == _ZERO else join("xor", a, b)
    if kind == WORD and condition == "seteq":
        yield _value(difference, _ONE, "setult")
    elif kind == WORD and condition == "setne":
        yield _value(_ZERO, difference, "setult")
    elif kind == WORD:
        other = "set" + (condition[4:] if condition[3] == "u" else f"u{condition[3:]}")
        yield _value(join("xor", a, _SIGN), join("xor", b, _SIGN), other)
    for whole, node, first, second in (
        ("setne" if kind == WORD else "", "or", (a, b, "setlt"), (a, b, "setgt")),
        ("setone", "or", (a, b, "setolt"), (a, b, "setogt")),
        ("setole", "or", (a, b, "setolt"), (a, b, "setoeq")),
        ("setoge", "or", (a, b, "setogt"), (a, b, "setoeq")),
        ("setoeq", "and", (a, b, "setole"), (a, b, "setoge")),
        ("setolt", "and", (a, b, "setole"), (a, b, "setune")),
        ("setogt", "and", (a, b, "setoge"), (a, b, "setune")),
        ("seto", "and", (a, a, "setoeq"), (b, b, "setoeq")),
    ):
        if whole == condition:
            yield join(node, _value(*first), _value(*second))


class Comparisons:
    """`patterns` has the results. Each is added to the rules as well, for those that follow."""

    def __init__(self, rules: Rules, types: Sequence[str]) -> None:
        self._rules, self._types = rules, types
        self.patterns: list[Pattern] = []
        self.lacks: list[str] = []
        self.branches: dict[Tree, Covering] = {}
        """By the comparison, each branch on one."""
        self.compared = [kind for kind in types if self._values(kind)]
        """The types that have every comparison."""
        if WORD not in self.compared:
            self.lacks.append("nothing compares two integers for order, signed or unsigned")
            return
        self._branches()
        self._selections()

    def _tests(self, kind: str) -> Iterator[Apply]:
        return (compare(a, b, each) for a, b in shapes(kind) for each in CONDITIONS[kind])

    def _values(self, kind: str) -> bool:
        found = self._close(kind)
        wanted = [_value(*shapes(kind)[0], condition) for condition in CONDITIONS[kind]]
        if not all(tree in found for tree in wanted):
            for rule in self._by_branching(kind, WORD):
                self._rules.add(rule)
            found = self._close(kind)
        if not all(tree in found for tree in wanted):
            return False
        for tree, cover in found.items():
            self.patterns.append(rule_for("comparison", tree, cover))
            match tree:
                case Apply(args=(Apply(args=(a, b, Token(text))),)) if text in _IGNORING_NAN:
                    loose = _value(a, b, _IGNORING_NAN[text])
                    self.patterns.append(rule_for("comparison", loose, cover))
        return True

    def _close(self, kind: str) -> dict[Tree, Covering]:
        """The cheapest way to each value. Those that are found in one round serve in the next."""
        found: dict[Tree, Covering] = {}
        for _ in range(_ROUNDS):
            for a, b in shapes(kind):
                for condition in CONDITIONS[kind]:
                    tree = _value(a, b, condition)
                    cover = self._rules.best(*_equivalents(kind, a, b, condition))
                    if cover and (tree not in found or cost(cover.tree) < cost(found[tree].tree)):
                        found[tree] = cover
                        self._rules.add(rule_for("comparison", tree, cover))
        return found

    def _by_branching(self, kind: str, result: str) -> Iterator[Pattern]:
        x, y = Var("x", result), Var("y", result)
        for test in self._tests(kind):
            if cover := self._rules.best(*_ways_to_branch(test)):
                choice = Covering(Emit(CHOOSE, (result,), (x, y, cover.tree)), cover.limit)
                yield rule_for("choice", apply("select", result, test, x, y), choice)

    def _on_boolean(self) -> list[tuple[Tree, bool]]:
        """Tests of a word that is 0 or 1, each with whether it holds for 1."""
        c = Var("c", WORD)
        tests: list[Tree] = [compare(c, _ZERO, each) for each in ("setne", "setgt", "setugt")]
        tests += apply("trunc", "i1", c), compare(c, _ONE, "seteq")
        return [*((test, True) for test in tests), (compare(c, _ZERO, "seteq"), False)]

    def _branches(self) -> None:
        for kind in self.compared:
            for test in self._tests(kind):
                if cover := self._rules.best(*_ways_to_branch(test)):
                    self.branches[test] = cover
                    self.patterns.append(rule_for("branch", branch(test), cover))
                    self._rules.add(self.patterns[-1])
        c = Var("c", WORD)
        tests = [test for test, holds in self._on_boolean() if holds]
        tests.append(compare(apply("xor", WORD, c, _ONE), _ZERO, "seteq"))
        if cover := self._rules.best(*map(branch, tests)):
            self.patterns.append(rule_for("branch", branch(c), cover))
        else:
            self.lacks.append("nothing branches on whether a register is 0")

    def _selections(self) -> None:
        for result in self._types:
            x, y = Var("x", result), Var("y", result)
            general = [
                tree
                for test, holds in self._on_boolean()
                for tree in _selects(result, test, *((x, y) if holds else (y, x)))
            ]
            if not self._rules.best(*general):
                for kind in self.compared:
                    for rule in self._by_branching(kind, result):
                        self._rules.add(rule)
            for kind in self.compared:
                for test in self._tests(kind):
                    trees = _selects(result, test, x, y)
                    if cover := self._rules.best(*trees):
                        self.patterns.append(rule_for("choice", trees[0], cover))
            if cover := self._rules.best(*general):
                match = apply("select", result, Var("c", WORD), x, y)
                self.patterns.append(rule_for("choice", match, cover))


def _selects(result: str, test: Tree, x: Tree, y: Tree) -> list[Tree]:
    """A choice between floats can also be one between their bits."""
    trees: list[Tree] = [apply("select", result, test, x, y)]
    if result != WORD:
        as_words = (apply("bitconvert", WORD, value) for value in (x, y))
        trees.append(apply("bitconvert", result, apply("select", WORD, test, *as_words)))
    return trees
