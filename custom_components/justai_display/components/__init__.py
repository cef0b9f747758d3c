"""One module for each component, and the registry of them."""
