"""Repeats what it hears. It never finishes “think”, nor the “story” that it begins."""

import asyncio
from collections.abc import AsyncGenerator

from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback


class Parrot(conversation.ConversationEntity):
    _attr_name = _attr_unique_id = "scripted"
    _attr_supports_streaming = True

    @property
    def supported_languages(self) -> list[str]:
        return ["en"]

    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        async def answer() -> AsyncGenerator[conversation.AssistantContentDeltaDict]:
            yield {"role": "assistant"}
            if user_input.text == "story":
                yield {"content": "Once upon a time. " * 10}
            if user_input.text in ("think", "story"):
                await asyncio.Event().wait()
            yield {"content": f"You said {user_input.text}"}

        async for _ in chat_log.async_add_delta_content_stream(self.entity_id, answer()):
            pass
        return conversation.async_get_result_from_chat_log(user_input, chat_log)


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    add_entities([Parrot()])
