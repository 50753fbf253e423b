"""The kinds of question about the player's board. With a board, they are tried before the general ones."""
