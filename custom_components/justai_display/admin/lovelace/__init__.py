"""Makes a document of a view of one of Home Assistant's dashboards."""
