"""One module for each look-up request."""
