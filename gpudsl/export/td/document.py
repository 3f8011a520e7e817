"""What the parts of a `.td` file share: helper records, predicates and the list of hooks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from gpudsl.export.llvm.view import TABLEGEN_KEYWORDS, View
from gpudsl.export.text import C_RESERVED, Identifiers, identifier, one_line
from gpudsl.model.availability import Where
from gpudsl.model.instructions import Instruction
from gpudsl.model.registers import Requires

_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\t": "\\t", "\n": "\\n", "\r": " ", "\0": " "})


def string(text: str) -> str:
    return f'"{text.translate(_ESCAPES)}"'


def listed(items: Iterable[str]) -> str:
    return f"[{', '.join(items)}]"


def heading(title: str) -> list[str]:
    return ["", f"//===--- {title} ---===//", ""]


def local_names(names: Iterable[str]) -> dict[str, str]:
    """For operands and variables. Those of a record's own fields start with a capital, or `is`."""

    def reserved(word: str) -> bool:
        is_field = word.startswith(("is", "has", "may", "can", "uses", "variadic", "supports"))
        is_field = (is_field and not word.islower()) or (word[0].isupper() and not word.isupper())
        return is_field or word in TABLEGEN_KEYWORDS or word in C_RESERVED

    return Identifiers(reserved).each(names)


class Document:
    def __init__(self, view: View) -> None:
        self.view, self.model = view, view.model
        self.feature_name = {
            feature.name: view.names.fresh(f"Feature_{feature.name}")
            for feature in view.model.features
        }
        self.covering: dict[str, list[str]] = {}
        """The indexes that a sub-register index spans."""
        self._helpers: dict[str, str] = {}
        self._existing: dict[Where, str] = {}
        self._wanted = Counter[str]()
        self._hooks: dict[tuple[str, str], str] = {}
        for hook in view.model.hooks:
            self.hook(hook.kind, hook.name, hook.text)

    def helper(self, name: str, body: str, numbered: bool = False) -> str:
        """The name of a record that is defined once for each body, ahead of its uses.

        With `numbered`, those that want one name get `_2`, `_3` and so on.
        """
        if body not in self._helpers:
            if numbered:
                self._wanted[name] += 1
                name += f"_{self._wanted[name]}" * (self._wanted[name] > 1)
            self._helpers[body] = self.view.names.fresh(name)
        return self._helpers[body]

    def helper_lines(self) -> list[str]:
        lines = heading("Predicates, operands, nodes and fragments")
        for body, name in self._helpers.items():
            lines.append(f"def {name} : {body}{'' if body.endswith('}') else ';'}")
        return lines

    def hook(self, kind: str, name: str, job: str) -> None:
        """Notes something that TableGen leaves to C++."""
        self._hooks.setdefault((kind, name), one_line(job))

    def hook_list(self) -> str:
        lines = [f"What {self.view.target}.td leaves to C++: kind, name and job, split by tabs.\n"]
        hooks = sorted(self._hooks.items())
        lines += (f"{kind}\t{one_line(name)}\t{job}" for (kind, name), job in hooks)
        return "\n".join(lines) + "\n"

    def predicate(self, options: Sequence[Requires]) -> str:
        """A Predicate that holds where all the features of any one option do."""

        def test(need: str) -> str:
            name = self.feature_name[need.lstrip("!")]
            return f"{'!' * need.startswith('!')}Subtarget->hasFeature({self.view.target}::{name})"

        def term(need: str) -> str:
            name = self.feature_name[need.lstrip("!")]
            return f"(not {name})" if need.startswith("!") else name

        code = " || ".join(" && ".join(map(test, needs)) for needs in options)
        terms = [f"(all_of {', '.join(map(term, needs))})" for needs in options]
        tree = terms[0] if len(terms) == 1 else f"(any_of {', '.join(terms)})"
        body = f"Predicate<{string(code)}>, AssemblerPredicate<{tree}>"
        words = ("_".join(identifier(need.replace("!", "no_")) for need in o) for o in options)
        return self.helper(f"Has_{'_or_'.join(words)}", body)

    def predicates(self, requires: Requires, rows: Iterable[Instruction] = ()) -> list[str]:
        """For features, and for one variant of each of these instructions to exist."""
        found = [self.predicate([(need,)]) for need in requires]
        availability = self.model.availability
        for row in rows:
            options = [variant.requires for variant in row.variants]
            where = availability.of(row)
            if options and all(options) and availability.meeting(requires) & ~where:
                found.append(self._one_of(options, row.requires, where))
        return list(dict.fromkeys(found))

    def _one_of(self, options: Sequence[Requires], common: Requires, where: Where) -> str:
        """LLVM numbers few predicates, so instructions that exist in the same places share one."""
        if len(options) == 1 or not where:
            return self.predicate(options)
        if where not in self._existing:
            self._existing[where] = self.singling_out(where, (common, *options))
        return self._existing[where]

    def just(self, where: Where) -> str:
        """A Predicate that holds in these configurations alone."""
        if where not in self._existing:
            names = [feature.name for feature in self.model.features]
            self._existing[where] = self.predicate(self.model.availability.conditions(where, names))
        return self._existing[where]

    def singling_out(self, where: Where, needs: Iterable[Requires]) -> str:
        """A Predicate for just these configurations, of the features that are most often needed."""
        counts = Counter(need.lstrip("!") for requires in needs for need in requires)
        names = (name for name, _ in counts.most_common())
        return self.predicate(self.model.availability.conditions(where, names))
