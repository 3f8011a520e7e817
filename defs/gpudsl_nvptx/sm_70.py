"""The instructions of sm_70 as typed functions, and its registers."""

import gpudsl.builders

gpudsl.builders.populate(globals(), gpudsl.load("gpudsl_nvptx"), "sm_70")
