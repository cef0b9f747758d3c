"""What the owner has chosen for the house, for a room and for a display."""
