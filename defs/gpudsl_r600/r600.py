"""The instructions of r600 as typed functions, and its registers."""

import gpudsl.builders

gpudsl.builders.populate(globals(), gpudsl.load("gpudsl_r600"), "r600")
