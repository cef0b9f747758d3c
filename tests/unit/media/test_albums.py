"""Folders of the local media, as people write them."""

import pytest

from custom_components.justai_display.media.albums import (
    album_id,
    async_problem_with,
    async_read_photo,
    async_shuffled,
)

LOCAL = "media-source://media_source"


@pytest.fixture(autouse=True)
def media_folders(hass, tmp_path):
    hass.config.media_dirs = {name: str(tmp_path / name) for name in ("local", "nas")}
    (tmp_path / "nas/trip").mkdir(parents=True)


async def test_a_path_on_the_machine_names_its_media_folder(hass, tmp_path):
    (tmp_path / "nas/trip/a.jpg").touch()

    album = album_id(hass, f"{tmp_path}/nas/trip")

    assert [one async for one in async_shuffled(hass, album)] == [f"{LOCAL}/nas/trip/a.jpg"]


async def test_a_photo_that_its_source_cannot_find_is_skipped(hass):
    assert await async_read_photo(hass, "media-source://gone/a.jpg", (800, 600)) is None


@pytest.mark.parametrize(("count", "problem"), [(3, "no_readable_photos"), (50, None)])
async def test_a_large_album_may_have_its_readable_photos_later(hass, tmp_path, count, problem):
    (tmp_path / "local").mkdir()
    for number in range(count):
        (tmp_path / f"local/{number}.jpg").touch()

    assert await async_problem_with(hass, album_id(hass, "/")) == problem
