"""The instructions and registers of sm_75. Written by gpudsl: do not edit."""

from functools import partial

import gpudsl.builders

_load = partial(gpudsl.load, "gpudsl_nvptx", selects=False)
gpudsl.builders.populate(globals(), _load, "sm_75")
