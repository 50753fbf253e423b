"""Whole games and drills against the simulated lobby, with every turn graded."""
