"""The instructions and registers of gfx1100. Written by gpudsl: do not edit."""

import gpudsl.builders

gpudsl.builders.populate(globals(), gpudsl.load("gpudsl_gcn", cpu="gfx1100"), "gfx1100")
