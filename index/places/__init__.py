"""Solves the economy: from simulated games to the table of expected places that ships."""
