"""`nodes`, under the name by which programs import it."""
