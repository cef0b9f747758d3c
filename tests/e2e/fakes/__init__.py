"""Devices that the tests of live values, media and cameras control."""
