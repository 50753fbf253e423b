"""Practice games: their file, and the request that plays them."""
