"""A document that follows the house, for as long as a display holds it."""

import asyncio
from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from functools import partial

import orjson

from ..document.model import Document
from ..media.camera_feed import CameraFeed
from ..protocol.to_client import Change
from ..protocol.values import Node, Nodes
from .binding import Binding, BindingContext, Media, Source
from .outline import Branch, Outline
from .registry import COMPONENTS
from .stand_in import standing_in_for
from .tree_changes import change_between

_MERGE_SECONDS = 0.2
_PATIENCE_SECONDS = 0.15


class LiveDocument:
    """It has one page open. A display that turns the page gets another of these."""

    def __init__(
        self,
        context: BindingContext,
        document: Document,
        previous: LiveDocument | None,
        page: str | None,
    ) -> None:
        self.document = document
        self.page = page
        self._context = context
        self._outline: Outline = Outline(
            context,
            document.roots,
            page,
            previous._outline if previous else None,  # noqa: SLF001
        )
        self._tree: list[Node] = []
        self._shown: dict[str, tuple[Binding | None, Node | None]] = {}
        """By key and without children. The binding is None while another one loads."""
        self._encoded: dict[str, orjson.Fragment] = {}
        """By language."""
        self._listeners: list[Callable[[Change], None]] = []
        self._dirty: set[Source] = set()
        self._flush_timer: asyncio.TimerHandle | None = None
        self._next_flush = 0.0

    @classmethod
    async def async_create(
        cls,
        context: BindingContext,
        document: Document,
        previous: LiveDocument | None = None,
        page: str | None = None,
    ) -> LiveDocument:
        """Load what a document needs. Components kept from `previous` keep what they have."""
        content = cls(context, document, previous, page)
        await content._outline.async_load()
        return content

    @classmethod
    async def async_create_at_once(
        cls,
        context: BindingContext,
        document: Document,
        previous: LiveDocument | None,
        page: str | None,
    ) -> LiveDocument:
        """What is slow to load does not hold up the rest, and follows."""
        content = cls(context, document, previous, page)
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await content._outline.async_load()
        return content

    async def async_turned_to(self, page: str) -> LiveDocument:
        return await self.async_create_at_once(self._context, self.document, self, page)

    @property
    def media(self) -> Mapping[str, Media]:
        return {name: media for one in self._bindings for name, media in one.media.items()}

    @property
    def _bindings(self) -> list[Binding]:
        return [binding for binding, node in self._shown.values() if binding and node]

    def binding_of(self, key: str) -> Binding | None:
        """Return None unless that component is shown now."""
        binding, node = self._shown.get(key, (None, None))
        return binding if node else None

    def offers(self, action: str, value: object) -> bool:
        return any(binding.part.can_send(action, value) for binding in self._bindings)

    def nodes(self, language: str) -> Nodes:
        if language not in self._encoded:
            if self.media:
                return self._tree
            # With no URL to sign, all displays of one language get the same bytes.
            encoded = orjson.dumps(self._tree, default=lambda text: text.in_language(language))
            self._encoded[language] = orjson.Fragment(encoded)
        return self._encoded[language]

    @property
    def has_sound(self) -> bool:
        return any(node and node.get("sound") for _, node in self._shown.values())

    def warnings(
        self, missing: Container[str] = (), loading: Container[str] = (), *, has_pin: bool = True
    ) -> list[str]:
        """Name what is not as the document asked, with the keys that a client reported."""
        warnings = [
            f"{icon.path}: there is no icon mdi:{icon}"
            for icon in self.document.references("icon")
            if not self._context.icons.path(icon)
        ]
        for source in self._outline.sources:
            if source.warning:
                warnings.append(f"{source.part.path}: {source.warning}")
            if isinstance(source, Binding):
                warnings += _lacking_in(source, missing, loading)
        if not has_pin:
            warnings += [
                f"{part.path}: opening it needs a PIN, and this display has none"
                for part in self.document.parts.values()
                if COMPONENTS[part.type].needs_pin(self._context, part.fields)
            ]
        if self._listeners and not self._tree:
            warnings.append("document: all of it is hidden by its visibility")
        return warnings

    def watch(self, listener: Callable[[Change], None]) -> Callable[[], None]:
        self._listeners.append(listener)
        if len(self._listeners) == 1:
            self._shown.clear()
            self._outline.follow(self._mark_dirty)
            self._render()
        return partial(self._unwatch, listener)

    def _unwatch(self, listener: Callable[[Change], None]) -> None:
        self._listeners.remove(listener)
        if self._listeners:
            return
        self._outline.stop()
        if self._flush_timer:
            self._flush_timer.cancel()
            self._flush_timer = None

    def _mark_dirty(self, source: Source) -> None:
        """The first change goes out at once; those right behind it go out together."""
        self._dirty.add(source)
        if self._flush_timer is None:
            self._flush_timer = self._context.hass.loop.call_at(self._next_flush, self._flush)

    def _flush(self) -> None:
        self._flush_timer = None
        before = self._tree
        self._render()
        if change := change_between(before, self._tree):
            self._next_flush = self._context.hass.loop.time() + _MERGE_SECONDS
            for listener in self._listeners.copy():
                listener(change)

    def _render(self) -> None:
        branches = self._outline.branches()
        dirty, self._dirty = self._dirty, set()
        before, self._shown = self._shown, {}

        def tree_of(branch: Branch) -> Node | None:
            binding, key = branch.binding, branch.part.key
            rendered_by, node = before.get(key, (None, None))
            if binding is None:
                is_kept = node is not None and branch.part.children is None
                node = node if is_kept else self._node_of(self._stand_in(branch))
            elif binding is not rendered_by or binding in dirty:
                node = self._node_of(binding)
            self._shown[key] = (binding, node)
            if node is None or branch.children is None:
                return node
            children = list(filter(None, map(tree_of, branch.children)))
            if not children and _is_only_a_frame(branch):
                return None
            return node | {"children": children} | ({"open": True} if branch.is_open else {})

        self._tree = list(filter(None, map(tree_of, branches)))
        self._encoded.clear()

    def _stand_in(self, branch: Branch) -> Binding:
        return Binding(self._context, standing_in_for(branch.part, loading=True))

    def _node_of(self, binding: Binding) -> Node | None:
        if (fields := binding.fields()) is None:
            return None
        part = binding.part
        sent = COMPONENTS[part.type].sent_fields
        node: Node = {"type": part.type, "key": part.key}
        node |= {name: value for name, value in fields.items() if name in sent}
        if part.span:
            node["span"] = part.span
        if binding.entity_ids:
            node["live"] = True
        if "icon" in node:
            node["icon"] = self._context.icons.path(node["icon"])
        return node


def _is_only_a_frame(branch: Branch) -> bool:
    """One whose children are all hidden leaves no gap."""
    part = branch.part
    return bool(part.children) and COMPONENTS[part.type].is_blank(part.fields)


def _lacking_in(binding: Binding, missing: Container[str], loading: Container[str]) -> list[str]:
    path, key, lacking = binding.part.path, binding.part.key, []
    if binding.left_out:
        lacking.append(f"{path}: {binding.left_out} more entries are not shown")
    if binding.failure or key in missing:
        lacking.append(f"{path}: {_why_no_picture(binding)}")
    elif key in loading:
        lacking.append(f"{path}: {binding.when_loading}")
    return lacking


def _why_no_picture(binding: Binding) -> str:
    failures = [one.failure for one in binding.media.values() if not isinstance(one, CameraFeed)]
    return next(filter(None, [binding.failure, *failures]), binding.when_missing)
