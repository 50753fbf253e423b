"""Facts with their sources, found by code."""
