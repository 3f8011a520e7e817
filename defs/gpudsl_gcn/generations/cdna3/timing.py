"""The timing and hazards of cdna3."""

from gpudsl import Changes

from ...timing.capabilities import *

TIMING = Changes(gains=[OVERLAPPED_VALU, XDL_CORES], sets=[WIDE_STORE_STATES(2)])
