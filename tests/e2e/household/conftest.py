"""Playwright's assertions get as much patience as its locators."""

from playwright.async_api import expect

from tests.e2e.observing import PATIENCE_MS

expect.set_options(timeout=PATIENCE_MS)
