"""Our own HTTPS listener, and the certificates that it serves."""
