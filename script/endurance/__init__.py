"""Months of use and faults in minutes, for script/soak."""
