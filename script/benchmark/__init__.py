"""Measures the display beside Home Assistant's own dashboard, as docs/performance.md describes."""
