"""What Home Assistant knows about entities: their words, icons and past."""
