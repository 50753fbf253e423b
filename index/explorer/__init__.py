"""Makes what the explorer counts on: an index of the user's boards, and the starter's stored answers."""
