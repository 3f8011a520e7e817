"""Rewrites: the nodes that PTX lacks, and the cheaper ways to compute some that it has."""
