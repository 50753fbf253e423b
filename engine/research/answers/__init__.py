"""Answers a typed question from the look-ups and the plan, as facts with their sources."""
