"""A tablet that keeps trying a revoked token must not get its address banned."""

from script.harness import SocketDisplay


async def test_a_revoked_token_is_no_failed_login(private_ha):
    ha = await private_ha(http={"ip_ban_enabled": True, "login_attempts_threshold": 1})
    removed = await SocketDisplay.connect(ha)
    await removed.hello()
    await removed.pair()
    await ha.api.remove_entry(removed.entry_id)
    await removed.close()

    for _ in range(3):
        socket = await SocketDisplay.connect(ha)
        await socket.hello(token=removed.token)
        assert (await socket.receive("error"))["code"] == "unknown_token"
        await socket.close()

    assert await ha.api.ws("persistent_notification/get") == []
    # One real failure does ban, so the ban was armed all along.
    for path, status in (("/display", 200), ("/api/states", 401), ("/display", 403)):
        async with ha.session.get(ha.url + path) as response:
            assert response.status == status
