"""What an emulator keeps from one launch to the next."""

from __future__ import annotations

import os
from functools import cached_property

from gpudsl.emulate.code import Compiler
from gpudsl.mc.asm.translation import Translator
from gpudsl.mc.disasm.disassembler import Disassembler
from gpudsl.model.target import Model
from gpudsl.project import load


class Toolbox:
    """A processor's tools, each made when it is first asked for.

    A kernel may ask for `changes` of the features, such as another size of wave.
    """

    def __init__(
        self, target: Model | str | os.PathLike[str], cpu: str | None, features: str, tracks: bool
    ) -> None:
        self._target, self._tracks, self.cpu, self.features = target, tracks, cpu, features
        self.model = target if isinstance(target, Model) else load(target, cpu, features)
        self._models = {self._wanted(""): self.model}
        self._compilers: dict[frozenset[str], Compiler] = {}
        self._decoders: dict[frozenset[str], Disassembler] = {}

    def _text(self, changes: str) -> str:
        return f"{self.features},{changes}".strip(",")

    def _wanted(self, changes: str) -> frozenset[str]:
        return self.model.features_of(self.cpu, self._text(changes))

    def model_with(self, changes: str) -> Model:
        """A description that was loaded for other features may lack instructions."""
        if (wanted := self._wanted(changes)) not in self._models:
            is_there = (self.model.processor(self.cpu).name, wanted) in self.model.configurations
            if is_there or isinstance(self._target, Model):
                return self.model
            self._models[wanted] = load(self._target, self.cpu, self._text(changes))
        return self._models[wanted]

    def compiler(self, changes: str = "") -> Compiler:
        if (wanted := self._wanted(changes)) not in self._compilers:
            self._compilers[wanted] = Compiler(self.model_with(changes), wanted, self._tracks)
        return self._compilers[wanted]

    def decoder(self, changes: str = "") -> Disassembler:
        if (wanted := self._wanted(changes)) not in self._decoders:
            model = self.model_with(changes)
            self._decoders[wanted] = Disassembler(model, self.cpu, self._text(changes))
        return self._decoders[wanted]

    @cached_property
    def translator(self) -> Translator:
        return Translator(self.model, self.cpu, self.features)
