"""Pictures, albums, cameras and sound."""
