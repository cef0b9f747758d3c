"""Voice assistants and language models as callers: prompt, sentences, what is exposed."""
