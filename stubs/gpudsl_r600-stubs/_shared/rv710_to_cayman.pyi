"""What rv710, cedar, cypress, cayman share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .r600_to_cayman import _form11
TEX_KEEP_GRADIENTS = _form11
"""Computes gradients from coordinates, and keeps them for a later sample. Format: TEX_WORD."""
