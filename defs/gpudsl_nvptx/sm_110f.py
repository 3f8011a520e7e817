"""The instructions and registers of sm_110f. Written by gpudsl: do not edit."""

from functools import partial

import gpudsl.builders

gpudsl.builders.populate(globals(), partial(gpudsl.load, "gpudsl_nvptx"), "sm_110f")
