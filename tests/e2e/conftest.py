"""Fixtures for tests against a real Home Assistant and real browsers.

Every test also fails on a traceback in the log, a warning from our integration, an uncaught error
in a page, or a violation of the Content-Security-Policy. A test that causes one on purpose says so
with `@pytest.mark.allow_problems("regular expression")`.
"""

from contextlib import AsyncExitStack
import re

from playwright.async_api import expect
import pytest

from script.harness import Chromium, Configuration, HomeAssistant, OldChromium, SocketDisplay
from script.harness.baseline import Baseline
from script.harness.cable import Cable
from script.harness.firefox import Firefox
from script.harness.log import complete_log, problems_in
from script.harness.webkit import WebKit
from tests.support.observing import PATIENCE_MS

# Playwright's assertions get as much patience as its locators.
expect.set_options(timeout=PATIENCE_MS)


def pytest_collection_modifyitems(config, items):
    if not OldChromium.IS_SUPPORTED:
        deselected = [item for item in items if "old_chromium" in item.fixturenames]
        items[:] = [item for item in items if item not in deselected]
        config.hook.pytest_deselected(items=deselected)


def pytest_terminal_summary(terminalreporter):
    if not OldChromium.IS_SUPPORTED:
        terminalreporter.write_line("Chromium 56 needs x86-64 Linux: its tests were deselected.")


@pytest.fixture
def problems(request):
    """Other fixtures add to this list as they are torn down."""
    found = []
    yield found
    allowed = [each for mark in request.node.iter_markers("allow_problems") for each in mark.args]
    unexpected = [text for text in found if not any(re.search(each, text) for each in allowed)]
    if unexpected:
        pytest.fail("\n".join(unexpected), pytrace=False)


class SharedHomeAssistant:
    def __init__(self, ha, baseline):
        self.ha = ha
        self._baseline = baseline
        self._log_position = 0

    async def reset(self):
        """Undo a test, and return what was logged since the last reset."""
        await self._baseline.restore(self.ha.api)
        new_log = (await complete_log(self.ha))[self._log_position :]
        self._log_position += len(new_log)
        return new_log


@pytest.fixture(scope="session")
async def shared_ha():
    async with HomeAssistant() as ha:
        yield SharedHomeAssistant(ha, await Baseline.take(ha.api))


@pytest.fixture
async def ha(shared_ha, problems):
    """The demo house, shared between tests. To stop or reconfigure one, use private_ha."""
    yield shared_ha.ha
    log = await shared_ha.reset()
    print(log)  # noqa: T201 - pytest shows it if the test failed.
    problems.extend(problems_in(log))


@pytest.fixture
def api(ha):
    """The shared Home Assistant's API, as its owner."""
    return ha.api


@pytest.fixture
async def cable(ha):
    """A relay to `ha` that can fail as a network does."""
    async with Cable(ha) as cable:
        yield cable


@pytest.fixture
async def private_ha(problems):
    """`await private_ha(**fields of Configuration)` boots a Home Assistant for this test alone."""

    async def check_log(ha):
        log = await complete_log(ha)
        print(log)  # noqa: T201 - pytest shows it if the test failed.
        problems.extend(problems_in(log))

    async with AsyncExitStack() as cleanup:

        async def boot(**configuration):
            ha = await cleanup.enter_async_context(HomeAssistant(Configuration(**configuration)))
            cleanup.push_async_callback(check_log, ha)
            return ha

        yield boot


@pytest.fixture(scope="session")
async def shared_browser():
    async with Chromium() as browser:
        yield browser


@pytest.fixture
async def browser(shared_browser, problems):
    yield shared_browser
    await shared_browser.close_pages()
    problems.extend(shared_browser.problems)
    shared_browser.problems.clear()


@pytest.fixture
async def old_chromium(problems):
    async with OldChromium() as browser:
        yield browser
        problems.extend(browser.problems)


@pytest.fixture(params=[Firefox, WebKit], ids=["firefox", "webkit"])
async def other_engine(request, problems):
    if request.param.PROGRAM is None:
        pytest.skip(f"{request.param.__name__} is missing. script/setup --full installs it.")
    async with request.param() as browser:
        yield browser
        problems.extend(await browser.evaluate("window.problems || []"))


@pytest.fixture
def browser_display(ha, browser):
    """`await browser_display(name, area_id, size=…, language=…)` pairs a page with `ha`."""

    async def pair(name="Browser", area_id=None, **page_options):
        return await browser.pair_display(ha, name, area_id, **page_options)

    return pair


@pytest.fixture
async def open_socket(ha):
    """`await open_socket(auto_ack=…, headers=…)` connects to `ha`, and sends nothing."""
    async with AsyncExitStack() as cleanup:

        async def connect(**options):
            display = await SocketDisplay.connect(ha, **options)
            cleanup.push_async_callback(display.close)
            return display

        yield connect


@pytest.fixture
def socket_display(open_socket):
    """`await socket_display(name, area_id, auto_ack=…, **hello fields)` pairs a socket."""

    async def pair(name="Socket", area_id=None, *, auto_ack=True, **hello):
        display = await open_socket(auto_ack=auto_ack)
        await display.hello(**hello)
        await display.pair(name, area_id)
        return display

    return pair
