"""Show, update, close and ask: who may, what became of it, and what is stored."""
