"""The Python behind the commands in this folder."""
