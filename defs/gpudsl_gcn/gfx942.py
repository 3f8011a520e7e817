"""The instructions of gfx942 as typed functions, and its registers."""

import gpudsl.builders

gpudsl.builders.populate(globals(), gpudsl.load("gpudsl_gcn"), "gfx942")
