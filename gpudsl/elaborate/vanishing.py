"""What an author wrote that would silently be no part of the target."""

from __future__ import annotations

import inspect
import linecache
import re
import sys
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from types import FunctionType, ModuleType

from gpudsl.diagnostics import Diagnostic, Source, find_text
from gpudsl.lang.definitions import MADE
from gpudsl.lang.instructions import Instruction
from gpudsl.lang.multiclass import Multiclass
from gpudsl.lang.patterns import Rewrite
from gpudsl.lang.registers import Register
from gpudsl.lang.settings import let
from gpudsl.lang.sites import function_source
from gpudsl.lang.target import Target
from gpudsl.lang.terms import Term, function_terms, is_subclass

_CODE = "never-bound"


def vanishing(
    target: Target, held: Collection[int], multiclasses: Iterable[type]
) -> Iterator[Diagnostic]:
    """`held` has the identity of each definition that has a name or needs none."""
    modules = _modules(target)
    for module in modules:
        yield from _unnamed(module, held, module in target.modules)
    words = _Words(modules)
    for module in target.modules:
        for name, value in vars(module).items():
            if isinstance(value, FunctionType) and value.__module__ == module.__name__:
                yield from _undecorated(value, None, words)
            elif _is_uncalled_class(name, value) and words.said_once(name):
                message = f"`{name}` is the class `{value.__name__}`, so it defines nothing"
                start = Source(module.__file__ or "", 1)
                place = find_text(start, name, len(linecache.getlines(start.file)))
                yield Diagnostic(_CODE, message, place, f"call it: `{value.__name__}(...)`")
    for owner in dict.fromkeys(base for cls in multiclasses for base in cls.__mro__):
        for value in vars(owner).values() if owner not in Multiclass.__mro__ else ():
            if isinstance(value, FunctionType):
                yield from _undecorated(value, owner, words)


def _is_uncalled_class(name: str, value: type) -> bool:
    is_template = is_subclass(value, (Instruction, Multiclass))
    return is_template and name.isupper() and name != value.__name__


def _modules(target: Target) -> list[ModuleType]:
    """The target's, and the others of its packages, unless those are other targets'."""
    packages = {module.__name__.partition(".")[0] for module in target.modules}
    siblings = [
        module
        for name, module in sorted(sys.modules.items())
        if "." in name and name.partition(".")[0] in packages
    ]
    holders = [m for m in siblings if any(isinstance(v, Target) for v in vars(m).values())]
    shared = set(holders) - set(target.modules)
    return list(dict.fromkeys([*target.modules, *(() if shared else siblings)]))


def _unnamed(module: ModuleType, held: Collection[int], listed: bool) -> Iterator[Diagnostic]:
    for made in vars(module).get(MADE, ()):
        if made._derived:
            continue
        if isinstance(made, let):
            message, hint = "this `let` applies to nothing", "write `with let(...):` and a block"
        elif id(made) in held or isinstance(made, Register):
            continue
        else:
            message = f"this {type(made).__name__} is never named, so it would vanish"
            hint = "hold it in a variable, a dict or a list"
            hint = hint if listed else f"list the module {module.__name__} in the Target"
        yield Diagnostic(_CODE, message, made._site.line(), hint)


class _Words:
    """The words of the target's source, counted only if something is in doubt."""

    def __init__(self, modules: list[ModuleType]) -> None:
        self._modules = modules

    @cached_property
    def _counts(self) -> Counter[str]:
        lines = (line for m in self._modules for line in linecache.getlines(m.__file__ or ""))
        return Counter(re.findall(r"\w+", "".join(lines)))

    def said_once(self, name: str) -> bool:
        return self._counts[name] == 1


def _makes(term: Term, kinds: tuple[type, ...]) -> bool:
    return is_subclass(term.origin, kinds) or any(_makes(arg, kinds) for arg in term.args)


def _undecorated(function: FunctionType, owner: type | None, words: _Words) -> Iterator[Diagnostic]:
    """A function that makes a rewrite or a member, and that nothing calls."""
    if "return" not in inspect.get_annotations(function) or function.__name__.startswith("_"):
        return
    result = function_terms(function, owner)["return"]
    is_member = owner and function.__code__.co_argcount == 1
    is_member = is_member and _makes(result, (Instruction, Multiclass))
    decorator = "pattern" if _makes(result, (Rewrite,)) else "member" if is_member else ""
    if decorator and words.said_once(function.__name__):
        message = f"nothing calls `{function.__name__}`, so what it makes would vanish"
        yield Diagnostic(_CODE, message, function_source(function), f"put `@{decorator}` on it")
