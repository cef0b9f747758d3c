"""What a display can be told to show. Nothing here knows Home Assistant."""
