"""The instructions and registers of tongapro. Written by gpudsl: do not edit."""

from functools import partial

import gpudsl.builders

_load = partial(gpudsl.load, "gpudsl_gcn", selects=False)
gpudsl.builders.populate(globals(), _load, "tongapro")
