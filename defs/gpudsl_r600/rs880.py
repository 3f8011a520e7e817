"""The instructions and registers of rs880. Written by gpudsl: do not edit."""

from functools import partial

import gpudsl.builders

_load = partial(gpudsl.load, "gpudsl_r600", selects=False)
gpudsl.builders.populate(globals(), _load, "rs880")
