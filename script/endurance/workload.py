"""The seeded stream of calls. Each document has a marker of its own for the observer."""

from dataclasses import dataclass
from itertools import count, cycle
from random import Random

from custom_components.justai_display.components.registry import CATALOG
from script.harness.project import Json
from script.tour import DASHBOARD

from .media import CAMERA_SHAPES, PHOTO_SHAPES

_BODIES: list[list[Json]] = [
    *([one.example_document] for name, one in CATALOG.items() if name != "camera"),
    [{"type": "list", "items": list(range(200))}],
    [{"type": "weather", "entity_id": "weather.home"}],
    [{"type": "stat", "entity_id": "sensor.living_room_temperature"}],
    DASHBOARD,
]


@dataclass(frozen=True)
class Call:
    action: str
    data: Json
    marker: str = ""
    shape: float | None = None
    """Of the picture that must be painted with the marker."""


class Workload:
    """A step is a list of calls, made one after another."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed)  # noqa: S311
        self._markers = (f"№{number}" for number in count(1))
        self._names = (f"note-{number}" for number in count(1))
        self._photos = cycle(PHOTO_SHAPES)
        self._cameras = cycle(CAMERA_SHAPES.items())

    def presentation(self) -> list[Call]:
        body, name = self.random.choice(_BODIES), next(self._names)
        match self.random.randrange(10):
            case 0:
                calls = [self.show([], layout="banner", duration_s=0.3)]
            case 1:
                calls = [self.show(body, duration_s=self.random.uniform(0.05, 1))]
            case 2:
                calls = [self.show(body, presentation_id="reminder", priority="low", queue=True)]
            case 3:
                calls = [self.show(body, presentation_id="alarm", priority="high"), _close("alarm")]
            case 4:
                first = self.show([], presentation_id=name)
                calls = [first, self._call("update", body, presentation_id=name)]
            case 5:
                calls = [self._call("ask", [], options=["Yes", "No"], timeout_s=0.1)]
            case 6:
                value = {"entity_id": "input_number.living_room_temperature"}
                value["value"] = str(self.random.randrange(10, 35))
                calls = [self.show(body), Call("input_number.set_value", value)]
            case _:
                calls = [self.show(body, presentation_id=name)]
        return calls

    def photo(self) -> list[Call]:
        shape = next(self._photos)
        image = {"type": "image", "url": f"/api/media/{shape}.jpg"}
        return [self.show([image], shape, presentation_id="photo")]

    def camera(self) -> list[Call]:
        entity_id, shape = next(self._cameras)
        camera = {"type": "camera", "entity_id": entity_id}
        return [self.show([camera], shape, presentation_id="camera"), _close("camera")]

    def show(self, body: list[Json], shape: float | None = None, **fields: object) -> Call:
        return self._call("show", body, shape, **fields)

    def _call(
        self, action: str, body: list[Json], shape: float | None = None, **fields: object
    ) -> Call:
        marker = next(self._markers)
        document = [{"type": "heading", "text": marker}, *body]
        return Call(f"display.{action}", {"document": document, **fields}, marker, shape)


def _close(presentation_id: str) -> Call:
    return Call("display.close", {"presentation_id": presentation_id})
