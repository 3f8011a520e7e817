"""AMD's platform: kernel descriptors, metadata and the other directives of its code objects.

The facts are those of LLVM's "User Guide for AMDGPU Backend". It imports no instruction.
"""

from .directives import AmdPlatform as PLATFORM

__all__ = ["PLATFORM"]
