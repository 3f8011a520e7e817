"""Where in the author's text a finding is shown."""

from __future__ import annotations

import ast
import linecache
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from gpudsl.checks.survey import Finding, Owner
from gpudsl.diagnostics import Source
from gpudsl.diagnostics.calls import argument, callee, calls_in, source_of, syntax_tree
from gpudsl.model.encoding import Encoding
from gpudsl.model.instructions import Instruction, Step
from gpudsl.model.patterns import Pattern
from gpudsl.model.target import Model

_COMMENT = re.compile(r"(^\s*|  )# .*")


class CodeSpan(NamedTuple):
    """The lines of one statement, and its tree if the file is Python."""

    start: Source
    end: int
    node: ast.AST | None = None

    def find(self, word: str, last: bool = False) -> Source | None:
        """Where `word` stands, outside comments. `$name` is also found as `${name}`."""
        name = re.escape(word.lstrip("$"))
        pattern = rf"\$(?:{name}(?!\w)|\{{{name}\}})" if word[0] == "$" else rf"(?<![\w$]){name}\b"
        hits = [
            Source(self.start.file, line, found.start() + 1, len(found[0]))
            for line, text in self._lines()
            for found in re.finditer(pattern, text)
        ]
        return hits[-last] if hits else None

    def has_template(self) -> bool:
        return any("$" in text for _, text in self._lines())

    def _lines(self) -> Iterator[tuple[int, str]]:
        for line in range(self.start.line, self.end + 1):
            text = linecache.getline(self.start.file, line)
            yield line, _COMMENT.sub("", text)


def chain_of(owner: Owner) -> tuple[Step, ...]:
    return owner.chain if isinstance(owner, Instruction | Pattern) else ()


class Places:
    def __init__(self, model: Model, place: Callable[[Source], Source]) -> None:
        self._model = model
        self.real = cache(place)
        self._statements = cache(_statements)
        self._find = cache(CodeSpan.find)

    def of(self, finding: Finding) -> Source | None:
        owner, rival, chain = finding.owner, finding.rival, chain_of(finding.owner)
        if owner.source is None:
            return None
        span = self.span(owner.source)
        if rival and rival.source == owner.source and chain and chain != chain_of(rival):
            return self.real(chain[-1].source)  # two members of one multiclass
        if finding.part == "setting":
            return self._setting(owner, finding.word, span) or span.start
        if isinstance(owner, Pattern) and finding.part and chain and not owner.instruction:
            span = self.span(chain[-1].source)
        elif isinstance(owner, Instruction) and finding.part:
            span = self._part(owner, finding, span)
            if finding.encoding and (place := _in_word(span, finding.encoding, finding.word)):
                return place
        return (finding.word and self._find(span, finding.word, finding.last)) or span.start

    def span(self, source: Source) -> CodeSpan:
        source = self.real(source)
        node = self._statements(source.file).get(source.line)
        return CodeSpan(source, getattr(node, "end_lineno", source.line), node)

    def _setting(self, owner: Owner, word: str, own: CodeSpan) -> Source | None:
        """Where a definition, its multiclasses or its class set something, or else its file."""
        sources = [step.source for step in reversed(chain_of(owner))]
        if isinstance(owner, Instruction) and owner.instruction_class is not None:
            sources.append(self._model.instruction_classes[owner.instruction_class].source)
        for span in (own, *map(self.span, sources)):
            if found := self._find(span, word):
                return found
        whole = CodeSpan(Source(own.start.file, 1), len(linecache.getlines(own.start.file)))
        first = self._find(whole, word)
        return first if first == self._find(whole, word, True) else None

    def _part(self, owner: Instruction, finding: Finding, own: CodeSpan) -> CodeSpan:
        """The part as its class has it, unless the definition gives it as an argument."""
        if owner.instruction_class is None:
            return own
        cls = self._model.instruction_classes[owner.instruction_class]
        span = next((self.span(p.source) for p in cls.parts if p.name == finding.part), own)
        if isinstance(span.node, ast.FunctionDef) and finding.part == "encode":
            return span._replace(start=Source(span.start.file, span.node.body[0].lineno))
        if not isinstance(span.node, ast.ClassDef):
            return span
        for given in (own, *(self.span(step.source) for step in reversed(owner.chain))):
            if given.has_template():
                return given
        for statement in span.node.body:
            if isinstance(statement, ast.Assign | ast.AnnAssign) and statement.value:
                target = next(ast.iter_child_nodes(statement))
                if isinstance(target, ast.Name) and target.id == finding.part:
                    return self.span(Source(span.start.file, statement.lineno))
        return own


def _in_word(span: CodeSpan, encoding: Encoding, operand: str) -> Source | None:
    """In the call that makes this word: the operand, or the field that holds it, or the call."""
    calls = calls_in(span.node) if span.node else []
    pieces = [piece for piece in encoding.pieces if piece.field == operand]
    fields = [n for n, high, low in encoding.labels if any(low <= p.at <= high for p in pieces)]
    held = sum(piece.width for piece in pieces)
    best: tuple[int, ast.expr | ast.keyword] | None = None
    for call in (call for call in calls if callee(call) == encoding.name):
        given = argument(call, fields)
        names = (n for n in ast.walk(given or call) if isinstance(n, ast.Name) and n.id == operand)
        name = next(names, None)
        # Of several calls of one format, it is the one that leaves the operand out, or cuts it so.
        fit = int(bool(name) == bool(pieces))
        if given and (sliced := sum(_slices(given, operand))):
            fit += 1 if sliced == held else -1
        if best is None or fit > best[0]:
            best = fit, name or given or call
    return source_of(span.start.file, best[1]) if best else None


def _slices(tree: ast.AST, operand: str) -> Iterator[int]:
    """The width of each slice of an operand."""
    for call in calls_in(tree):
        bounds = [each.value for each in call.args if isinstance(each, ast.Constant)]
        if callee(call) == operand and (ints := [n for n in bounds if isinstance(n, int)]):
            yield ints[0] - ints[-1] + 1


def _statements(file: str) -> Mapping[int, ast.AST]:
    """The outermost statement or call that starts on each line."""
    found: dict[int, ast.AST] = {}
    for node in ast.walk(syntax_tree(file)):
        if isinstance(node, ast.stmt | ast.Call):
            found.setdefault(node.lineno, node)
    return found
