"""What a description adds so that it can become a compiler back end: `Target(abi=Abi(...))`."""

from gpudsl.lang.abi import Abi

__all__ = ["Abi"]
