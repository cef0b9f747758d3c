"""Derives types, translations and the component reference from their one source."""
