"""Voice: sentences, the status of satellites, and the display as a satellite itself."""
