"""A display's PIN, which is kept only as a salted hash. Hashing blocks."""

import hashlib
import hmac
import re
import secrets

_VALID = re.compile(r"[0-9]{4,12}")


def is_valid_pin(typed: str) -> bool:
    return bool(_VALID.fullmatch(typed))


def hash_pin(pin: str, salt: str | None = None) -> str:
    salt = salt or secrets.token_hex(16)
    digest = hashlib.scrypt(pin.encode(), salt=salt.encode(), n=2**14, r=8, p=1)
    return f"scrypt${salt}${digest.hex()}"


def is_the_pin(typed: str, hashed: str) -> bool:
    salt = hashed.partition("$")[2].partition("$")[0]
    return hmac.compare_digest(hash_pin(typed, salt).encode(), hashed.encode())
