"""The instructions and registers of gfx1150. Written by gpudsl: do not edit."""

from functools import partial

import gpudsl.builders

gpudsl.builders.populate(globals(), partial(gpudsl.load, "gpudsl_gcn"), "gfx1150")
