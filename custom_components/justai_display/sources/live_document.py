"""A document that follows the house, for as long as a display holds it."""

import asyncio
from collections.abc import Callable, Container, Mapping
from functools import partial

from homeassistant.util.async_ import create_eager_task
import orjson

from ..document.model import Document, Node, Part
from .calendar import CalendarSource
from .camera import CameraSource
from .chart import ChartSource
from .images import ImageSource, MarkdownSource
from .pictures import Picture
from .source import House, Media, Source, Stop
from .states import PairsSource, ProgressSource, StatSource, ToggleSource
from .todo import TodoSource
from .weather import WeatherSource

_SOURCES: dict[str, type[Source]] = {
    "calendar": CalendarSource,
    "camera": CameraSource,
    "chart": ChartSource,
    "image": ImageSource,
    "kv": PairsSource,
    "markdown": MarkdownSource,
    "progress": ProgressSource,
    "stat": StatSource,
    "todo": TodoSource,
    "toggle": ToggleSource,
    "weather": WeatherSource,
}
_MERGE_SECONDS = 0.2


class LiveDocument:
    def __init__(self, house: House, document: Document, sources: dict[str, Source]) -> None:
        self.document = document
        self._house = house
        self._sources = sources
        self._nodes: dict[str, Node] = {}
        self._encoded: orjson.Fragment | None = None
        self._listeners: list[Callable[[list[Node]], None]] = []
        self._subscriptions: list[Stop] = []
        self._dirty: set[str] = set()
        self._flush_timer: asyncio.TimerHandle | None = None
        self._next_flush = 0.0

    @classmethod
    async def async_create(
        cls, house: House, document: Document, previous: LiveDocument | None = None
    ) -> LiveDocument:
        """Load what a document needs. Components kept from `previous` keep what they have."""
        sources, loading = {}, []
        for key, part in document.parts.items():
            if previous and previous.document.parts.get(key) is part:
                sources[key] = previous._sources[key]  # noqa: SLF001
                continue
            sources[key] = _SOURCES.get(part.type, Source)(house, part)
            if part.references or part.type == "weather":
                loading.append(create_eager_task(sources[key].async_load()))
        for task in loading:
            await task
        return cls(house, document, sources)

    @property
    def media(self) -> Mapping[str, Media]:
        sources = self._sources.values()
        return {name: media for source in sources for name, media in source.media.items()}

    def nodes(self) -> object:
        if self._encoded is None:
            tree = [self._tree(root) for root in self.document.roots]
            if self.media:
                return tree
            # With no URL to sign, hundreds of displays get the same bytes.
            self._encoded = orjson.Fragment(orjson.dumps(tree))
        return self._encoded

    def rehearse(self) -> None:
        """Draw every node once, so that a damaged one raises here and not on a display."""
        for source in self._sources.values():
            self._render(source)

    def warnings(self, missing: Container[str] = (), loading: Container[str] = ()) -> list[str]:
        """Name what is not as the document asked, with the keys that a client reported."""
        warnings = [
            f"{icon.path}: there is no icon mdi:{icon}"
            for icon in self.document.references("icon")
            if not self._house.vocabulary.icon_path(icon)
        ]
        for key, source in self._sources.items():
            if source.warning:
                warnings.append(f"{source.part.path}: {source.warning}")
            if source.left_out:
                warnings.append(f"{source.part.path}: {source.left_out} more entries are not shown")
            pictures = (one for one in source.media.values() if isinstance(one, Picture))
            failure = source.failure or next((one.failure for one in pictures if one.failure), None)
            if source.failure or key in missing:
                warnings.append(f"{source.part.path}: {failure or 'the picture did not load'}")
            elif key in loading:
                warnings.append(f"{source.part.path}: the picture is still loading")
        return warnings

    def watch(self, listener: Callable[[list[Node]], None]) -> Callable[[], None]:
        self._listeners.append(listener)
        if len(self._listeners) == 1:
            self._encoded = None
            for key, source in self._sources.items():
                self._nodes[key] = self._render(source)
                self._subscriptions += source.follow(partial(self._mark_dirty, key))
        return partial(self._unwatch, listener)

    def _unwatch(self, listener: Callable[[list[Node]], None]) -> None:
        self._listeners.remove(listener)
        if self._listeners:
            return
        while self._subscriptions:
            self._subscriptions.pop()()
        if self._flush_timer:
            self._flush_timer.cancel()
            self._flush_timer = None

    def _tree(self, part: Part) -> Node:
        node = self._nodes[part.key]
        if part.children is None:
            return node
        return node | {"children": [self._tree(child) for child in part.children]}

    def _render(self, source: Source) -> Node:
        node = {"type": source.part.type, "key": source.part.key} | source.fields()
        if source.entity_ids:
            node["live"] = True
        if "icon" in node:
            node["icon"] = self._house.vocabulary.icon_path(node["icon"])
        return node

    def _mark_dirty(self, key: str) -> None:
        """The first change goes out at once; those right behind it go out together."""
        self._dirty.add(key)
        if self._flush_timer is None:
            self._flush_timer = self._house.hass.loop.call_at(self._next_flush, self._flush)

    def _flush(self) -> None:
        self._flush_timer = None
        rendered = {key: self._render(self._sources[key]) for key in self._dirty}
        self._dirty.clear()
        if changed := {key: node for key, node in rendered.items() if node != self._nodes[key]}:
            self._next_flush = self._house.hass.loop.time() + _MERGE_SECONDS
            self._nodes.update(changed)
            self._encoded = None
            for listener in self._listeners.copy():
                listener(list(changed.values()))
