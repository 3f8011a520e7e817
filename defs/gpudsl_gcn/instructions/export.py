"""EXP: what leaves a shader for a later stage of the graphics pipeline."""

from ..formats.memory.export import Export

EXP = Export()
