"""A Teamfight Tactics coach that works like a language server."""

__version__ = "0.2.2"
