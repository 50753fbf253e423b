"""Gives each figure of a question its job, and each name its place."""
