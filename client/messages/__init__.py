"""What the front ends say for themselves, in English and Chinese."""
