"""Home Assistant's data, turned into the nodes that a display draws."""
