"""The sidebar panel, and the commands behind it. All of it is for admins only."""
