"""No HTML or script from a document ever runs."""

import pytest

HTML = "<img src=x onerror=window.ran=1><script>window.ran=1</script>"
COMPONENTS = [
    {"type": "text", "text": HTML},
    {"type": "heading", "text": HTML},
    {"type": "markdown", "text": f"{HTML}\n\n[a](javascript:ran=1) [b](https://site.test)"},
    {"type": "kv", "items": {HTML: HTML}},
    {"type": "stat", "label": HTML, "value": HTML, "unit": HTML},
    {"type": "stat", "entity_id": "sensor.markup"},
    {"type": "list", "items": [HTML]},
    {"type": "table", "columns": [HTML], "rows": [[HTML]]},
    {"type": "notification", "title": HTML, "text": HTML},
    {"type": "button", "label": HTML, "action": "press"},
    {"type": "card", "title": HTML, "children": [{"type": "text", "text": "Inside"}]},
]


async def test_html_stays_text(api, browser_display):
    display = await browser_display(HTML)
    await api.set_state("sensor.markup", HTML, friendly_name=HTML)
    content = display.page.locator(".presentation")

    for component in COMPONENTS:
        await api.call("display.show", {"document": component}, target=display.target)
        assert HTML in await content.text_content(), component
        assert await content.locator("img, script, [href]").count() == 0, component

    assert await display.page.evaluate("window.ran") is None


@pytest.mark.allow_problems("Content Security Policy")
async def test_the_policy_stops_inline_script(ha, browser):
    page = await browser.new_page()
    response = await page.goto(f"{ha.url}/display")

    await page.evaluate(
        """() => {
          const script = document.createElement("script");
          script.textContent = "window.ran = 1";
          document.body.append(script);
        }"""
    )

    assert await page.evaluate("window.ran") is None
    policy = response.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
