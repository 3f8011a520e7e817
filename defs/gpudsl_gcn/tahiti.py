"""The instructions of tahiti as typed functions, and its registers."""

import gpudsl.builders

gpudsl.builders.populate(globals(), gpudsl.load("gpudsl_gcn"), "tahiti")
