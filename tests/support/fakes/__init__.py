"""Devices, engines and models that tests control."""
