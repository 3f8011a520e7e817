"""The frame of a module: its directives, declarations, functions and scopes."""

import re
from collections import Counter
from dataclasses import replace

from gpudsl import Diagnostic, Error
from gpudsl.platform import Fault, Source, SymbolOperand, Virtual

from .declarations import NAME, Declaration, Declared, integer
from .module import (
    NameScope,
    PtxFile,
    PtxFunction,
    PtxModule,
    PtxVariable,
    RegisterRange,
    UnparsedStatement,
)

MAX_CHARACTERS = 1 << 28
MAX_NESTING = 1000

_COMMENT = re.compile(r'"[^"\n]*"|//[^\n]*|/\*.*?(?:\*/|\Z)', re.DOTALL)
_BLANK = re.compile(r"\s*")
_LABEL = re.compile(rf"({NAME})\s*:(?!:)", re.ASCII)
_HEADER = re.compile(
    r"\.(?:version\s+(\d{1,3})\.(\d)|target\s+(\w+(?:\s*,\s*\w+)*)|address_size\s+(32|64))\b"
)
_DEBUG = re.compile(
    r'\.file\s+\d+\s+(?:"[^"\n]*"[ \t]*){1,2}(?:,\s*\d+\s*,\s*\d+)?|\.section\s[^{}]*\{[^{}]*\}'
    r"|\.loc\s+\d+\s+\d+\s+\d+(?:\s*,\s*function_name\s[^,\n]*,\s*inlined_at\s+\d+\s+\d+\s+\d+)?"
)
_FUNCTION = re.compile(r"(?:\.(?:visible|extern|weak)\s+)*\.(entry|func)\b")
_SIGNATURE = re.compile(
    rf"\s*(?:\.attribute\s*\(.*?\)\s*\)\s*)?(?:\(([^()]*)\)\s*)?({NAME})\s*(?:\(([^()]*)\))?",
    re.ASCII,
)
_TUNING = re.compile(r'\s*\.(?:pragma\s*"[^"\n]*"\s*;|(\w+)((?:\s+\d\w*(?:\s*,\s*\d\w*)*)?))')
_ALIAS = re.compile(rf"\.alias ({NAME}) ?, ?({NAME})")


def read_module(text: str | bytes, name: str = "<ptx>") -> PtxModule:
    """Its instructions are left as text, for a `StatementParser`. Raises `gpudsl.Error`."""
    reader = ModuleReader(text, name)
    reader.read_module()
    return reader.module


def _decoded(text: str | bytes, name: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise Error(Diagnostic("limit", f"PTX may be {MAX_CHARACTERS >> 20} MiB", Source(name)))
    if isinstance(text, bytes):
        wide = text.startswith((b"\xff\xfe", b"\xfe\xff"))
        text = text.decode("utf-16" if wide else "utf-8", errors="replace")
    text = text.removeprefix("\ufeff").rstrip("\0")  # as a C string has
    if "\0" in text:
        message = "the file holds a NUL byte, so it is not PTX"
        raise Error(Diagnostic("asm-syntax", message, Source(name), "a cubin cannot be run"))
    return text.replace("\r\n", "\n").replace("\r", "\n")


class ModuleReader:
    def __init__(self, text: str | bytes, name: str) -> None:
        self.module = PtxModule(PtxFile(name, _decoded(text, name)))
        self._at, self._line = 0, 1
        self._text = _COMMENT.sub(self._without_comment, self.module.file.text)
        self._declared: Counter[str] = Counter()
        """How often the function that is being read has declared each name."""

    def _without_comment(self, found: re.Match[str]) -> str:
        text = found[0]
        if text.startswith("/*") and not text[2:].endswith("*/"):
            line = found.string.count("\n", 0, found.start()) + 1
            raise self.module.file.fault("asm-syntax", "this comment does not end", line)
        return text if text[0] == '"' else " " + "\n" * text.count("\n")

    def _fault(self, code: str, message: str, line: int = 0) -> Error:
        return self.module.file.fault(code, message, line or self._line)

    def _advance(self, end: int) -> None:
        """To what follows `end` and any white space."""
        blank = _BLANK.match(self._text, end)
        end = blank.end() if blank else end
        self._line += self._text.count("\n", self._at, end)
        self._at = end

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at):
            self._advance(found.end())
        return found

    def _accept(self, mark: str) -> bool:
        if found := self._text.startswith(mark, self._at):
            self._advance(self._at + 1)
        return found

    def _statement(self) -> str:
        """Up to the next semicolon."""
        if (end := self._text.find(";", self._at)) < 0:
            raise self._fault("asm-syntax", "this statement does not end with `;`")
        text = " ".join(self._text[self._at : end].split())
        self._advance(end + 1)
        return text

    def read_module(self) -> None:
        module = self.module
        self._advance(0)
        while self._at < len(self._text):
            line = self._line
            if header := self._take(_HEADER):
                module.version = int(header[1] + header[2]) if header[1] else module.version
                module.target = next(iter(re.findall(r"sm_\w+", header[3] or "")), module.target)
                module.address_bits = int(header[4] or module.address_bits)
            elif not module.version:
                raise self._fault("asm-directive", "a module of PTX starts with `.version`")
            elif kind := self._take(_FUNCTION):
                self._function(kind[1] == "entry", line)
            elif not self._take(_DEBUG):
                self._outside_functions(line)
        if not module.version or not module.target:
            raise self._fault("asm-directive", "a module of PTX needs `.version` and `.target`", 1)

    def _outside_functions(self, line: int) -> None:
        module = self.module
        if not self._text.startswith(".", self._at):
            found = self._text[self._at : self._at + 40].split()[0]
            raise self._fault("asm-syntax", f"expected a directive, not `{found}`")
        text = self._statement()
        if alias := _ALIAS.fullmatch(text):
            if alias[2] not in module.functions:
                raise self._fault("asm-symbol", f"no function `{alias[2]}` is declared", line)
            module.functions[alias[1]] = module.functions[alias[2]]
        elif not text.startswith(".pragma"):
            for variable, _, repeats in self._declarations(text, line):
                if variable.space in ("reg", "local", "param") or repeats is not None:
                    message = f"`{variable.name}` can be declared so only inside a function"
                    raise self._fault("asm-directive", message, line)
                known = module.variables.setdefault(variable.name, variable)
                if known.external:
                    module.variables[variable.name] = variable
                elif known is not variable and not variable.external:
                    raise self._twice(variable.name, line)
                module.scope.names[variable.name] = SymbolOperand(variable.name)

    def _twice(self, name: str, line: int) -> Error:
        return self._fault("asm-symbol", f"`{name}` is already declared", line)

    def _declarations(self, text: str, line: int) -> list[Declared]:
        try:
            return list(Declaration(text, line).read())
        except Fault as fault:
            raise self._fault(fault.code, fault.message, line) from None

    def _function(self, kernel: bool, line: int) -> None:
        if not (signature := self._take(_SIGNATURE)):
            raise self._fault("asm-syntax", "expected a function's name and its parameters")
        name, scope = signature[2], NameScope(self.module.scope)
        self.module.scope.names[name] = SymbolOperand(name)
        self._declared.clear()
        function = PtxFunction(name, kernel, line)
        for listed, text in ((function.results, signature[1]), (function.parameters, signature[3])):
            for part in text.split(",") if text and text.strip() else ():
                listed += (self._declare(each, scope) for each in self._declarations(part, line))
        if any(each.space not in ("param", "reg") for each in function.parameters):
            raise self._fault("asm-directive", "a parameter must be `.param` or `.reg`", line)
        while tuning := self._take(_TUNING):
            numbers = (integer(word) or 0 for word in re.findall(r"\w+", tuning[2] or ""))
            function.directives[tuning[1] or "pragma"] = tuple(numbers)
        known = self.module.functions.setdefault(name, function)
        if self._accept("{"):
            if known.defined:
                raise self._twice(name, line)
            self.read_body(function, scope)
            vars(known).update(vars(function))  # an alias may hold the declaration
        elif not self._accept(";") and self._at < len(self._text):
            raise self._fault("asm-syntax", f"expected `{{` or `;` after the heading of `{name}`")

    def _unique(self, name: str) -> str:
        """What follows a name that is not the first of its kind."""
        self._declared[name] += 1
        count = self._declared[name] + (name in self.module.scope.names)
        return f"#{count}" if count > 1 else ""

    def _declare(self, declared: Declared, scope: NameScope) -> PtxVariable:
        variable, type_name, repeats = declared
        name = variable.name
        if name in (scope.names if repeats is None else scope.ranges):
            raise self._twice(name, variable.line)
        if variable.space != "reg" and repeats is not None:
            raise self._fault("asm-directive", "only registers may have `<>`", variable.line)
        # `%r1` and `%r<2>` have a register in common, so registers are told apart by their stems.
        is_register = variable.space == "reg"
        suffix = self._unique(name.rstrip("0123456789") if is_register else name)
        if is_register:
            outermost = scope.outer is self.module.scope
            suffix = "" if outermost else suffix or "#1"
        if repeats is not None:
            scope.ranges[name] = RegisterRange(repeats, type_name, suffix)
        elif is_register:
            scope.names[name] = variable.register = Virtual(name + suffix, type_name, "")
        else:
            scope.names[name] = SymbolOperand(name + suffix)
        return replace(variable, name=name + suffix)

    def read_body(self, function: PtxFunction, scope: NameScope, braced: bool = True) -> None:
        """Up to the closing brace, or unless it is `braced`, to the end of the text."""
        function.defined, scopes = True, [scope]
        self._advance(self._at)
        while scopes:
            line, scope = self._line, scopes[-1]
            if self._at >= len(self._text):
                if braced or len(scopes) > 1:
                    message = f"a `}}` is missing from `{function.name}`"
                    raise self._fault("asm-syntax", message, function.line)
                return
            if self._accept("{"):
                scopes.append(NameScope(scope))
                if len(scopes) > MAX_NESTING:
                    raise self._fault("limit", f"braces may nest {MAX_NESTING} deep", line)
            elif self._accept("}"):
                scopes.pop()
            elif label := self._take(_LABEL):
                self._label(function, scope, label[1], line)
            elif self._take(_DEBUG) or not (text := self._statement()):
                continue
            elif not text.startswith("."):
                function.body.append(UnparsedStatement(line, f"{text};", scope))
            elif not text.startswith(".pragma"):
                declared = [self._declare(each, scope) for each in self._declarations(text, line)]
                function.variables += (each for each in declared if each.space != "reg")

    def _label(self, function: PtxFunction, scope: NameScope, name: str, line: int) -> None:
        if name in scope.names:
            raise self._twice(name, line)
        scope.names[name] = symbol = SymbolOperand(name + self._unique(name))
        if self._text.startswith(".branchtargets", self._at):
            labels = self._statement().removeprefix(".branchtargets")
            function.tables[symbol.name] = UnparsedStatement(line, labels, scope)
        elif self._text.startswith((".callprototype", ".calltargets"), self._at):
            self._statement()
        else:
            function.labels[symbol.name] = len(function.body)
