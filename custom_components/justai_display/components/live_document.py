"""A document that follows the house, for as long as a display holds it."""

import asyncio
from collections.abc import Callable, Container, Iterable, Mapping
from functools import partial

from homeassistant.util.async_ import create_eager_task
import orjson

from ..document.model import Document, Part
from ..media.pictures import Picture
from ..protocol.to_client import Change
from ..protocol.values import Node, Nodes
from .binding import Binding, BindingContext, Media, Stop
from .registry import COMPONENTS

_MERGE_SECONDS = 0.2
_TOP = ""
"""Stands for the key of the top level."""


class LiveDocument:
    def __init__(
        self, context: BindingContext, document: Document, bindings: dict[str, Binding]
    ) -> None:
        self.document = document
        self._context = context
        self._bindings = bindings
        self._nodes: dict[str, Node | None] = {}
        """By key and without children. None for one that is left out."""
        self._encoded: dict[str, orjson.Fragment] = {}
        """By language."""
        self._listeners: list[Callable[[Change], None]] = []
        self._subscriptions: list[Stop] = []
        self._dirty: set[str] = set()
        self._flush_timer: asyncio.TimerHandle | None = None
        self._next_flush = 0.0

    @classmethod
    async def async_create(
        cls, context: BindingContext, document: Document, previous: LiveDocument | None = None
    ) -> LiveDocument:
        """Load what a document needs. Components kept from `previous` keep what they have."""
        bindings, loading = {}, []
        for key, part in document.parts.items():
            if previous and previous.document.parts.get(key) is part:
                bindings[key] = previous._bindings[key]  # noqa: SLF001
            else:
                bindings[key] = COMPONENTS[part.type].binding(context, part)
                loading.append(create_eager_task(bindings[key].async_load()))
        for task in loading:
            await task
        return cls(context, document, bindings)

    @property
    def media(self) -> Mapping[str, Media]:
        bindings = self._bindings.values()
        return {name: media for binding in bindings for name, media in binding.media.items()}

    def nodes(self, language: str) -> Nodes:
        if language not in self._encoded:
            tree = self._trees(self.document.roots)
            if self.media:
                return tree
            # With no URL to sign, all displays of one language get the same bytes.
            encoded = orjson.dumps(tree, default=lambda text: text.in_language(language))
            self._encoded[language] = orjson.Fragment(encoded)
        return self._encoded[language]

    def warnings(self, missing: Container[str] = (), loading: Container[str] = ()) -> list[str]:
        """Name what is not as the document asked, with the keys that a client reported."""
        warnings = [
            f"{icon.path}: there is no icon mdi:{icon}"
            for icon in self.document.references("icon")
            if not self._context.icons.path(icon)
        ]
        for key, binding in self._bindings.items():
            path = binding.part.path
            if binding.warning:
                warnings.append(f"{path}: {binding.warning}")
            if binding.left_out:
                warnings.append(f"{path}: {binding.left_out} more entries are not shown")
            if binding.failure or key in missing:
                warnings.append(f"{path}: {_why_no_picture(binding)}")
            elif key in loading:
                warnings.append(f"{path}: the picture is still loading")
        return warnings

    def watch(self, listener: Callable[[Change], None]) -> Callable[[], None]:
        self._listeners.append(listener)
        if len(self._listeners) == 1:
            self._encoded.clear()
            for key, binding in self._bindings.items():
                self._nodes[key] = self._render(binding)
                self._subscriptions += binding.follow(partial(self._mark_dirty, key))
        return partial(self._unwatch, listener)

    def _unwatch(self, listener: Callable[[Change], None]) -> None:
        self._listeners.remove(listener)
        if self._listeners:
            return
        while self._subscriptions:
            self._subscriptions.pop()()
        if self._flush_timer:
            self._flush_timer.cancel()
            self._flush_timer = None

    def _trees(self, parts: Iterable[Part]) -> list[Node]:
        trees = []
        for part in parts:
            if (node := self._nodes[part.key]) is None:
                continue
            if part.children is not None:
                node = node | {"children": self._trees(part.children)}
            trees.append(node)
        return trees

    def _render(self, binding: Binding) -> Node | None:
        if (fields := binding.fields()) is None:
            return None
        part = binding.part
        sent = COMPONENTS[part.type].sent_fields
        node: Node = {"type": part.type, "key": part.key}
        node |= {name: value for name, value in fields.items() if name in sent}
        if binding.entity_ids:
            node["live"] = True
        if "icon" in node:
            node["icon"] = self._context.icons.path(node["icon"])
        return node

    def _mark_dirty(self, key: str) -> None:
        """The first change goes out at once; those right behind it go out together."""
        self._dirty.add(key)
        if self._flush_timer is None:
            self._flush_timer = self._context.hass.loop.call_at(self._next_flush, self._flush)

    def _flush(self) -> None:
        self._flush_timer = None
        changed = self._render_dirty()
        if not changed:
            return
        self._next_flush = self._context.hass.loop.time() + _MERGE_SECONDS
        self._encoded.clear()
        parts = self.document.parts
        change = Change(nodes=self._trees(parts[key] for key in sorted(changed - {_TOP})))
        if _TOP in changed:
            change["document"] = self._trees(self.document.roots)
        for listener in self._listeners.copy():
            listener(change)

    def _render_dirty(self) -> set[str]:
        """Return the keys of what must be sent. For what comes or goes, that is its parent."""
        changed = set()
        while self._dirty:
            key = self._dirty.pop()
            before = self._nodes[key]
            now = self._nodes[key] = self._render(self._bindings[key])
            if (before is None) != (now is None):
                changed.add(_parent_of(key))
            elif now != before:
                changed.add(key)
        return {key for key in changed if self._is_sent(key)}

    def _is_sent(self, key: str) -> bool:
        return key == _TOP or (self._nodes[key] is not None and self._is_sent(_parent_of(key)))


def _parent_of(key: str) -> str:
    return key.rpartition(".")[0]


def _why_no_picture(binding: Binding) -> str:
    failures = [one.failure for one in binding.media.values() if isinstance(one, Picture)]
    return next(filter(None, [binding.failure, *failures]), "the picture did not load")
