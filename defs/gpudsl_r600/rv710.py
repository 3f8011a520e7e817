"""The instructions and registers of rv710. Written by gpudsl: do not edit."""

from functools import partial

import gpudsl.builders

gpudsl.builders.populate(globals(), partial(gpudsl.load, "gpudsl_r600"), "rv710")
