"""AMD's platform: kernel descriptors, metadata and the other directives of its code objects.

The facts are those of LLVM's "User Guide for AMDGPU Backend". It imports no instruction.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .directives import AmdPlatform as PLATFORM

if TYPE_CHECKING:
    from gpudsl.launch import Dispatch, ReadyKernel

__all__ = ["PLATFORM", "prepare_launch"]


def prepare_launch(dispatch: Dispatch) -> ReadyKernel:
    from .launch import prepare

    return prepare(dispatch)
