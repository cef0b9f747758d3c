"""Files in `.storage`: read despite damage, and written until it has worked."""
