"""Metadata: YAML in assembly, and MessagePack in a note, each as LLVM reads and writes it."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator
from contextlib import suppress

import msgspec
import yaml

from .schema import KeyPath

MAX_DEPTH = 64

_INTEGER = re.compile(
    r"(-?)(?:0x([0-9a-f]{1,16})|0b([01]{1,64})|0o?([0-7]{1,22})|(0|[1-9]\d{0,19}))", re.I
)
_FLOAT = re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
_REGISTER = re.compile(r"(0x[0-9a-fA-F]{1,8}) \(\w*\)")
_PLAIN = re.compile(r"[A-Za-z_.][\w.-]*(?: [\w.+-]+)*", re.ASCII)
_KEY_ORDER = {type(None): 2, bool: 3, float: 4, str: 5}
"""Integers come first, the negative ones before the rest."""
_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


class YamlFault(Exception):
    """`row` and `column` count from 0."""

    def __init__(self, message: str, row: int, column: int) -> None:
        super().__init__(message)
        self.row, self.column = row, column


def _scalar(text: str, tag: str | None) -> object:
    """LLVM goes by the look of a scalar, even one in quotes, unless it has a tag."""
    if tag in ("!str", "tag:yaml.org,2002:str"):
        return text
    if tag == "!nil":
        return None
    if tag != "!float" and (found := _INTEGER.fullmatch(text)):
        group = found.lastindex or 0
        number = int(found[1] + found[group], {2: 16, 3: 2, 4: 8, 5: 10}[group])
        if -(1 << 63) <= number < 1 << 64:
            return number
    if text in ("true", "false"):
        return text == "true"
    return float(text) if _FLOAT.fullmatch(text) else text


class YamlReader:
    """Builds from events, so that neither nesting nor an alias can take much of anything."""

    def __init__(self, text: str) -> None:
        self._events = yaml.parse(text, _LOADER)
        self.places: dict[KeyPath, tuple[int, int]] = {}
        """The row and column of each value."""

    def read(self) -> object:
        try:
            starts = (event for event in self._events if isinstance(event, yaml.NodeEvent))
            first = next(starts, None)
            value = self._node(first, ()) if first else None
            if second := next(starts, None):
                raise _fault("a second document starts here", second)
        except yaml.MarkedYAMLError as fault:
            mark = fault.problem_mark
            row, column = (mark.line, mark.column) if mark else (0, 0)
            raise YamlFault(f"this is not YAML: {fault.problem}", row, column) from None
        except (yaml.YAMLError, UnicodeError):
            raise YamlFault("the YAML has a character that is not text", 0, 0) from None
        return value

    def _members(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _node(self, event: yaml.Event, path: KeyPath) -> object:
        if mark := event.start_mark:
            self.places[path] = mark.line, mark.column
        if len(path) > MAX_DEPTH:
            raise _fault(f"metadata may nest {MAX_DEPTH} deep", event)
        if isinstance(event, yaml.ScalarEvent):
            return _scalar(event.value, event.tag)
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._node(item, (*path, n)) for n, item in enumerate(self._members())]
        if not isinstance(event, yaml.MappingStartEvent):
            raise _fault("metadata cannot have aliases", event)
        found: dict[object, object] = {}
        for name in self._members():
            if not isinstance(name, yaml.ScalarEvent):
                raise _fault("a key must be a word or a number", name)
            register = _REGISTER.fullmatch(name.value)  # PAL's keys have a name after the number
            if (key := _scalar(register[1] if register else name.value, name.tag)) in found:
                raise _fault(f"`{name.value[:40]}` is given twice", name)
            found[key] = self._node(next(self._events), (*path, key))
        return found


def _fault(message: str, event: yaml.Event) -> YamlFault:
    mark = event.start_mark
    return YamlFault(message, *((mark.line, mark.column) if mark else (0, 0)))


def _ordered(value: object) -> object:
    """With its keys sorted, and each float in 32 bits where it is in their range."""
    if isinstance(value, dict):
        keys = sorted(value, key=lambda key: (_KEY_ORDER.get(type(key), 0), key))
        return {key: _ordered(value[key]) for key in keys}
    if isinstance(value, list):
        return [_ordered(item) for item in value]
    if isinstance(value, float) and 2.0**-126 <= abs(value) < 3.4028235e38:
        return msgspec.Raw(b"\xca" + struct.pack(">f", value))
    return value


def to_note(value: object) -> bytes:
    return msgspec.msgpack.encode(_ordered(value))


def from_note(data: bytes) -> object:
    """None if it is damaged."""
    with suppress(msgspec.DecodeError, ValueError, TypeError, RecursionError):
        return msgspec.msgpack.decode(data)
    return None


class MetadataDumper(yaml.SafeDumper):
    """Quotes each string in which the assembler could see a comment or a directive."""

    def represent_text(self, text: str) -> yaml.ScalarNode:
        tag = "tag:yaml.org,2002:str" if _scalar(text, None) == text else "!str"
        is_plain = _PLAIN.fullmatch(text) and not text.startswith(".end_")
        return self.represent_scalar(tag, text, None if is_plain else '"')

    def ignore_aliases(self, data: object) -> bool:
        return True


MetadataDumper.add_representer(str, MetadataDumper.represent_text)
MetadataDumper.add_representer(type(None), lambda dumper, _: dumper.represent_scalar("!nil", ""))


def to_lines(data: bytes) -> list[str] | None:
    """YAML that gives the very bytes of a note, if there is any."""
    with suppress(YamlFault, yaml.YAMLError, RecursionError):
        text = yaml.dump(
            from_note(data),
            Dumper=MetadataDumper,
            sort_keys=False,
            explicit_start=True,
            explicit_end=True,
            width=1 << 30,
        )
        lines = text.splitlines()
        if max(map(len, lines)) < 1 << 15 and to_note(YamlReader(text).read()) == data:
            return lines
    return None
