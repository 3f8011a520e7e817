"""An imported model as a Python package in the authoring language."""
