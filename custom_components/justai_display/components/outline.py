"""Which components of a document are shown now. Only those are tied to the house."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, cast

from homeassistant.util.async_ import create_eager_task

from ..document.model import Part
from .binding import Binding, BindingContext, Source, Stop
from .live_templates import LiveTemplates
from .registry import COMPONENTS
from .visibility import Visibility


class Branch(NamedTuple):
    part: Part
    binding: Binding | None
    """None while it loads."""
    children: list[Branch] | None = None
    is_open: bool = False


@dataclass
class _Use:
    source: Source
    loading: asyncio.Task[None]
    stops: list[Stop] | None = None

    def stop(self) -> None:
        for stop in self.stops or ():
            stop()
        self.stops = None


class Outline:
    """What comes into view is loaded anew, so it never shows what it knew before."""

    def __init__(
        self,
        context: BindingContext,
        roots: tuple[Part, ...],
        page: str | None,
        previous: Outline | None,
    ) -> None:
        """`page` is the key of the one to open. What `previous` has loaded is shared."""
        self._context = context
        self._roots = roots
        self._page = page
        inherited = previous._uses if previous else {}  # noqa: SLF001
        self._uses: dict[tuple[type, int], _Use] = {
            name: replace(use, stops=None) for name, use in inherited.items()
        }
        """By the kind of source and the identity of its part."""
        self._unneeded: dict[tuple[type, int], _Use] = {}
        self._changed: Callable[[Source], None] | None = None

    @property
    def sources(self) -> list[Source]:
        return [use.source for use in self._uses.values() if use.loading.done()]

    async def async_load(self) -> None:
        """Conditions and templates decide what else there is to load."""
        while True:
            self.branches()
            pending = [use.loading for use in self._uses.values() if not use.loading.done()]
            if not pending:
                return
            await asyncio.wait(pending)

    def follow(self, changed: Callable[[Source], None]) -> None:
        """From the next `branches` on, say which source has news."""
        self._changed = changed

    def stop(self) -> None:
        self._changed = None
        for use in self._uses.values():
            use.stop()

    def branches(self) -> list[Branch]:
        """Start what has come into view, and stop what has left it."""
        self._unneeded, self._uses = self._uses, {}
        branches = [self._branch(part) for part in self._visible(self._roots)]
        while self._unneeded:
            self._unneeded.popitem()[1].stop()
        return branches

    def _visible(self, parts: Iterable[Part]) -> list[Part]:
        """Templates come second, so those of a hidden component are not rendered."""
        visible = []
        for part in parts:
            if part.visibility and not ((gate := self._loaded(Visibility, part)) and gate.holds):
                continue
            templates = self._loaded(LiveTemplates, part) if part.templated is not None else None
            visible += self._visible([templates.filled_part]) if templates else [part]
        return visible

    def _branch(self, part: Part, *, is_open: bool | None = None) -> Branch:
        if part.templated is not None:
            return Branch(part, None)
        component = COMPONENTS[part.type]
        binding = self._loaded(component.binding, part)
        if part.children is None:
            return Branch(part, binding)
        children = [] if is_open is False else self._visible(part.children)
        if component.shows_one_child and children:
            chosen = next((one for one in children if one.key == self._page), children[0])
            branches = [self._branch(one, is_open=one is chosen) for one in children]
        else:
            branches = [self._branch(one) for one in children]
        return Branch(part, binding, branches, bool(is_open))

    def _loaded[Kind: Source](self, kind: type[Kind], part: Part) -> Kind | None:
        name = (kind, id(part))
        if (use := self._unneeded.pop(name, None)) is None:
            source = kind(self._context, part)
            use = _Use(source, create_eager_task(source.async_load()))
        self._uses[name] = use
        if self._changed and use.stops is None:
            self._follow(use, partial(self._changed, use.source))
        if not use.loading.done():
            return None
        use.loading.result()  # A fault of ours is not swallowed.
        return cast("Kind", use.source)

    def _follow(self, use: _Use, changed: Callable[[], None]) -> None:
        if use.loading.done():
            use.stops = use.source.follow(changed)
            return

        def on_loaded(_: object) -> None:
            if use.stops is not None:
                use.stops = None
                changed()

        use.loading.add_done_callback(on_loaded)
        use.stops = [partial(use.loading.remove_done_callback, on_loaded)]
