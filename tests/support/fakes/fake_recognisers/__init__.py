"""What recognises speakers and faces would sit where these do. They keep what they are given."""


async def async_setup_entry(hass, entry):
    await hass.config_entries.async_forward_entry_setups(entry, ["ai_task", "stt"])
    return True
