"""The paired displays, as Home Assistant's entries, devices and areas know them."""
