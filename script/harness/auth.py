"""Accounts and tokens, obtained the way Home Assistant's frontend does."""

from typing import NamedTuple

from aiohttp import ClientSession

from .project import Json


class Account(NamedTuple):
    username: str
    password: str


OWNER = Account("demo", "demo")


def client_id(url: str) -> str:
    return f"{url}/"


async def onboard_owner(url: str) -> Json:
    """Create the first account, and return its tokens."""
    owner = {"name": "Demo", "language": "en", "client_id": client_id(url), **OWNER._asdict()}
    created = await _post(f"{url}/api/onboarding/users", json=owner)
    return await _exchange(url, created["auth_code"])


async def log_in(url: str, account: Account) -> Json:
    """Return the tokens of an existing account."""
    client = {"client_id": client_id(url)}
    start = {**client, "handler": ["homeassistant", None], "redirect_uri": url}
    flow = await _post(f"{url}/auth/login_flow", json=start)
    done = await _post(f"{url}/auth/login_flow/{flow['flow_id']}", json=client | account._asdict())
    return await _exchange(url, done["result"])


async def renew(url: str, tokens: Json) -> Json:
    """Return them with a new access token."""
    grant = {"grant_type": "refresh_token", "refresh_token": tokens["refresh_token"]}
    return tokens | await _post(f"{url}/auth/token", data=grant | {"client_id": client_id(url)})


async def _exchange(url: str, code: str) -> Json:
    grant = {"grant_type": "authorization_code", "code": code, "client_id": client_id(url)}
    return await _post(f"{url}/auth/token", data=grant)


async def _post(url: str, *, json: Json | None = None, data: Json | None = None) -> Json:
    async with ClientSession(raise_for_status=True) as session:
        answer: Json = await (await session.post(url, json=json, data=data)).json()
    return answer
