"""The instructions and registers of gfx801. Written by gpudsl: do not edit."""

from functools import partial

import gpudsl.builders

gpudsl.builders.populate(globals(), partial(gpudsl.load, "gpudsl_gcn"), "gfx801")
