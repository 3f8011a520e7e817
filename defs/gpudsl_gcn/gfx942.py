"""The instructions and registers of gfx942. Written by gpudsl: do not edit."""

import gpudsl.builders

gpudsl.builders.populate(globals(), gpudsl.load("gpudsl_gcn", cpu="gfx942"), "gfx942")
