"""What a display draws by itself: its idle screen, theme and night."""
