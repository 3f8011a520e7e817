"""The instructions and registers of polaris11. Written by gpudsl: do not edit."""

from functools import partial

import gpudsl.builders

gpudsl.builders.populate(globals(), partial(gpudsl.load, "gpudsl_gcn"), "polaris11")
