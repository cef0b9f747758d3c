"""The messages between server and client, declared once. Nothing here imports Home Assistant."""
