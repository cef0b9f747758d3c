"""The timers and alarms of each display."""
