"""A display as a voice satellite, and what it tells of the satellites in its room."""
