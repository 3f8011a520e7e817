"""How long instructions take, and what software must wait for."""
