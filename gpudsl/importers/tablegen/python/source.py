"""The whole package: declarations, instructions, rewrites, relations and the `Target`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from gpudsl.importers.tablegen.importer import Imported
from gpudsl.importers.tablegen.ledger import Inexpressible, Omission, unique
from gpudsl.importers.tablegen.python.aliases import write_aliases
from gpudsl.importers.tablegen.python.declarations import Declarations
from gpudsl.importers.tablegen.python.expressions import Expressions
from gpudsl.importers.tablegen.python.package import Package, Snippet, place_of
from gpudsl.importers.tablegen.python.spelling import (
    call,
    comment,
    filled,
    listed,
    listed_if_any,
    quoted,
)
from gpudsl.importers.tablegen.python.tables import RowWriter
from gpudsl.model.patterns import Pattern
from gpudsl.model.trees import types_of

_PAIRS_IN_A_LIST = 200


class Generated(NamedTuple):
    files: Mapping[str, str]
    """By path within the package, and not yet laid out."""
    omissions: tuple[Omission, ...]
    """Patterns that only the JSON table has."""


def generate(imported: Imported) -> Generated:
    model = imported.plain
    package = Package([*model.instruction_named, *model.class_named])
    declarations = Declarations(model, package, imported.origins)
    in_classes = RowWriter(declarations, imported).write()
    write_aliases(declarations, imported.aliases)
    omissions = []
    for pattern in model.patterns:
        if pattern.name not in in_classes:
            text = imported.pattern_texts[pattern.name]
            try:
                package.sections["patterns"].append(_rewrite(declarations, pattern, text))
            except Inexpressible as reason:
                kind = "pattern (Python only)"
                omissions.append(Omission(kind, pattern.name, str(reason), pattern.source, text))
    _relations(declarations)
    files = package.files("A target imported from TableGen", lambda m: _target(declarations, m))
    return Generated(files, tuple(omissions))


def _rewrite(declarations: Declarations, pattern: Pattern, text: str) -> Snippet:
    package, block = declarations.package, declarations.package.snippet()
    variables, taken = {}, {"rule", "made"}
    parameters = []
    for variable in pattern.variables:
        taken.add(name := unique(package.parameter(variable.name), taken))
        variables[variable.name] = replace(variable, name=name)
        parameters.append(f"{name}: {declarations.annotation_of(block, variable)}")
    expressions, match = Expressions(declarations, block, variables), pattern.match
    source = expressions.matched(match)
    if not types_of(match) and types_of(pattern.results[0]):
        raise Inexpressible("it drops the result of an instruction")
    result = expressions.results(pattern.results)
    before, block.lines = block.lines, []
    rule = call(block.library("rewrite"), source, to=result)
    settled = call(
        "rule.let",
        requires=listed_if_any(declarations.needs(block, pattern.requires)),
        hooks=listed_if_any(declarations.hooks(block, pattern.hooks)),
        complexity=str(pattern.complexity) if pattern.complexity else None,
    )

    name = package.claim(f"to_{pattern.name}" if pattern.instruction else pattern.name)
    block.defines.append(name)
    block.source = place_of(pattern)
    block.lines += comment(text)
    block.add(f"@{block.library('pattern')}")
    block.lines += filled(f"def {name}", parameters, f" -> {block.library('Rewrite')}:", 0)
    block.lines += before
    if pattern.requires or pattern.hooks or pattern.complexity:
        block.add(f"rule = {rule}", 1)
        rule = settled
    block.add(f"return {rule}", 1)
    return block


def _relations(declarations: Declarations) -> None:
    package = declarations.package
    for relation in declarations.model.relations:
        block = package.block("relations", name := package.claim(relation.name))
        block.add(f"{name} = {block.library('Relation')}()")
        for start in range(0, len(relation.pairs), _PAIRS_IN_A_LIST):
            block = package.block("relations", pairs := package.claim(f"{relation.name}_pairs"))
            links = (
                call(block.use(name), *(declarations.instruction(block, each) for each in pair))
                for pair in relation.pairs[start : start + _PAIRS_IN_A_LIST]
            )
            block.add(f"{pairs} = {listed(links)}")


def _target(declarations: Declarations, modules: list[str]) -> Snippet:
    model, block = declarations.model, declarations.package.snippet("TARGET")
    dialect = None
    if model.dialect:
        marks, size = repr(model.dialect.comments), str(model.dialect.word_bytes)
        spaces = model.dialect.fallback_spaces
        dialect = call(
            block.library("Dialect"),
            comments=marks,
            word_bytes=size,
            big_endian="True" if model.dialect.big_endian else None,
            fallback_spaces=repr(spaces) if spaces else None,
        )
    held = {name for instruction in model.instructions for name in instruction.hooks}
    faults = (hook.name for hook in model.hooks if hook.fault and hook.name not in held)
    target = call(
        block.library("Target"),
        quoted(model.name),
        listed(modules),
        description=quoted(model.description),
        pointer_types=listed(declarations.type(block, name) for name in model.pointer_types),
        dialect=dialect,
        hooks=listed_if_any(declarations.hooks(block, faults)),
        first_opcode=str(min((each.opcode for each in model.instructions), default=0)),
    )
    block.add(f"TARGET = {target}")
    return block
