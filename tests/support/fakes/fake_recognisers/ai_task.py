from homeassistant.components import ai_task


class Viewer(ai_task.AITaskEntity):
    _attr_name = _attr_unique_id = "viewer"
    _attr_supported_features = (
        ai_task.AITaskEntityFeature.GENERATE_DATA | ai_task.AITaskEntityFeature.SUPPORT_ATTACHMENTS
    )

    async def _async_generate_data(self, task, chat_log):
        picture = await self.hass.async_add_executor_job(task.attachments[0].path.read_bytes)
        return ai_task.GenDataTaskResult(chat_log.conversation_id, picture.hex())


async def async_setup_entry(hass, entry, add_entities):
    add_entities([Viewer()])
