"""The scalar ALU and program control: SOP1, SOP2, SOPK, SOPC and SOPP."""

from . import patterns, sop1, sop2, sopc, sopk, sopp

MODULES = [sop1, sop2, sopc, sopk, sopp, patterns]
