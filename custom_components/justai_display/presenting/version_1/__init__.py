"""Version 1 of the store held documents as validated. This writes them as a caller would."""
