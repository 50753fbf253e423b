"""Following an address that serves match files."""
