"""Each way of installing gives a working integration."""

import json
import shutil
import subprocess
import sys
import tomllib

from PIL import Image
import pytest

from script.harness import DOMAIN, INTEGRATION, ROOT

MANIFEST = json.loads((INTEGRATION / "manifest.json").read_text())

# Another integration in the user's own folder, which installing ours must not hide.
NEIGHBOUR = {
    "custom_components/neighbour/__init__.py": "async def async_setup(hass, config): return True",
    "custom_components/neighbour/manifest.json": json.dumps(
        {"domain": "neighbour", "name": "Neighbour", "version": "1.0.0"}
    ),
}


def run_module(*arguments):
    subprocess.run([sys.executable, "-m", *arguments], check=True)


@pytest.fixture
def pip_install(tmp_path, monkeypatch):
    """Installs into a folder that only this test's Home Assistant has on its import path."""

    def install(source):
        site_packages = tmp_path / "site-packages"
        run_module("pip", "install", "--no-deps", "--target", site_packages, source)
        monkeypatch.setenv("PYTHONPATH", str(site_packages))

    return install


@pytest.fixture
def assert_it_works(private_ha, browser):
    async def check(custom_components=()):
        ha = await private_ha(
            custom_components=custom_components, first_run=True, files=NEIGHBOUR, yaml="neighbour:"
        )
        assert "neighbour" in (await ha.api.ws("get_config"))["components"]

        await ha.api.config_flow()
        display = await browser.pair_display(ha)
        result = await ha.api.call("display.show", {"message": "Installed"}, target=display.target)

        assert result["status"] == "displayed"
        assert "Installed" in await display.page.locator(".presentation").inner_text()

    return check


async def test_the_copied_folder_works(assert_it_works, tmp_path):
    await assert_it_works([shutil.copytree(INTEGRATION, tmp_path / DOMAIN)])


@pytest.mark.slow
async def test_the_wheel_works(assert_it_works, pip_install, tmp_path):
    # With no --wheel, it is built from the source archive, which is so tested as well.
    run_module("build", "--no-isolation", "--outdir", tmp_path, ROOT)
    pip_install(next(tmp_path.glob(f"{DOMAIN}-{MANIFEST['version']}-*.whl")))
    await assert_it_works()


@pytest.mark.slow
async def test_the_last_commit_works_when_installed_from_git(assert_it_works, pip_install):
    pip_install(f"git+{ROOT.as_uri()}")
    await assert_it_works()


def test_pip_installs_what_the_manifest_requires():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert sorted(project["dependencies"]) == sorted(MANIFEST["requirements"])


@pytest.mark.parametrize(("name", "pixels"), [("icon.png", 256), ("icon@2x.png", 512)])
def test_the_brand_icon_has_the_size_that_hacs_expects(name, pixels):
    with Image.open(INTEGRATION / "brand" / name) as icon:
        assert icon.size == (pixels, pixels)
