"""The instructions and registers of gfx803. Written by gpudsl: do not edit."""

import gpudsl.builders

gpudsl.builders.populate(globals(), gpudsl.load("gpudsl_gcn", cpu="gfx803"), "gfx803")
