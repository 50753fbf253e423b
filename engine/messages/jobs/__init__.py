"""What the daemon's long requests say."""
