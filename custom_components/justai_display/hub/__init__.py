"""The running integration: what actions, tools, entities and the web routes call."""
