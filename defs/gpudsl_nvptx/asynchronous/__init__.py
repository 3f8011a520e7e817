"""Copies that go on while a thread does, and the barriers that tell when they are done."""
