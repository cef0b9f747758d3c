"""What browsers reach. None of it needs a login, and none of it ever answers 401."""
