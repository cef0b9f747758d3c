"""Displays, from pairing to a confirmed frame. Nothing here knows Home Assistant."""
