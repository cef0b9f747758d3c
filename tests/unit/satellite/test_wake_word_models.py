"""Reading a folder of models, and fetching the makers'."""

from hashlib import sha256
import json
import struct
from types import SimpleNamespace

from aiohttp import ClientError
import pytest
import tflite

from custom_components.justai_display import repairs
from custom_components.justai_display.runtime import RUNTIME
from custom_components.justai_display.satellite.wake_words import makers, network
from custom_components.justai_display.satellite.wake_words.folder import Model, read_folder
from custom_components.justai_display.satellite.wake_words.library import WakeWords
from script.harness.wake_word import MODELS

DESCRIPTION = (MODELS / "alexa.json").read_text()
NETWORK = (MODELS / "alexa.tflite").read_bytes()


def read(folder, description=DESCRIPTION, model=NETWORK):
    if description is not None:
        (folder / "mine.json").write_bytes(description.encode())
    if model is not None:
        (folder / "mine.tflite").write_bytes(model)
    [found] = read_folder(folder).values()
    return found


def changed(**fields):
    return json.dumps(json.loads(DESCRIPTION) | fields)


def patched(table_of, slot, layout, value):
    """The model, with one field of one of its tables overwritten."""
    data = bytearray(NETWORK)
    table = table_of(tflite.Model.GetRootAs(NETWORK))._tab  # noqa: SLF001
    assert table.Offset(slot)
    struct.pack_into(layout, data, table.Pos + table.Offset(slot), value)
    return bytes(data)


def code_of(model, operation):
    codes = map(model.OperatorCodes, range(model.OperatorCodesLength()))
    return next(one for one in codes if one.BuiltinCode() == operation)


def input_of(model):
    return model.Subgraphs(0).Tensors(model.Subgraphs(0).Inputs(0))


def test_a_model_is_read_as_editors_and_macs_leave_it(tmp_path):
    (tmp_path / "._mine.json").write_bytes(b"\0")
    (tmp_path / "vad.json").write_text(DESCRIPTION)

    found = read(tmp_path, "\ufeff" + DESCRIPTION.replace("\n", "\r\n"))

    assert isinstance(found, Model)
    assert (found.id, found.phrase, found.languages) == ("mine", "Alexa", ["en"])


SOFTMAX = patched(lambda one: code_of(one, tflite.BuiltinOperator.LOGISTIC), 4, "b", 25)
FLOATING = patched(input_of, 6, "b", tflite.TensorType.FLOAT32)
MICRO = json.loads(DESCRIPTION)["micro"]


@pytest.mark.parametrize(
    ("description", "model", "code", "detail"),
    [
        (None, NETWORK, "missing", "mine.json"),
        (DESCRIPTION, None, "missing", "mine.tflite"),
        ("{", NETWORK, "description", "line 1"),
        (changed(micro={}), NETWORK, "description", "micro"),
        (changed(micro=MICRO | {"feature_step_size": 20}), NETWORK, "description", "feature_step"),
        (changed(version=1), NETWORK, "old", ""),
        (changed(type="openWakeWord"), NETWORK, "not_streaming", ""),
        ("[]", NETWORK, "not_streaming", ""),
        (DESCRIPTION, b"", "damaged", ""),
        (DESCRIPTION, b"<!DOCTYPE html>" * 100, "damaged", ""),
        (DESCRIPTION, NETWORK[:30_000], "damaged", ""),
        (DESCRIPTION, NETWORK + bytes(2**20), "too_large", ""),
        (DESCRIPTION, SOFTMAX, "operation", "SOFTMAX"),
        (DESCRIPTION, FLOATING, "not_quantized", ""),
    ],
    ids=lambda one: one if isinstance(one, str) and len(one) < 20 else "",
)
def test_a_refusal_names_its_reason(tmp_path, description, model, code, detail):
    refusal = read(tmp_path, description, model)

    assert refusal.code == code
    assert detail in refusal.detail


@pytest.mark.parametrize("limit", ["_MOST_OPERATIONS", "_MOST_NUMBERS"])
def test_a_model_past_a_limit_is_refused(monkeypatch, limit):
    monkeypatch.setattr(network, limit, 10)

    with pytest.raises(network.UnusableModel, match="too_large"):
        network.read_network(NETWORK)


@pytest.fixture
async def repair(hass, tmp_path, aioclient_mock, monkeypatch):
    """The reference has the makers' files, but for a newer Okay Nabu."""
    for name in ("okay_nabu.json", "okay_nabu.tflite"):
        monkeypatch.setitem(makers.SHA256, name, sha256((MODELS / name).read_bytes()).hexdigest())
    hass.config.config_dir = str(tmp_path)
    wake_words = WakeWords(hass)
    hass.data[RUNTIME] = SimpleNamespace(voice=SimpleNamespace(wake_words=wake_words))
    flow = await repairs.async_create_fix_flow(hass, "wake_word_offer", None)
    flow.hass = hass
    assert (await flow.async_step_init({}))["type"] == "form"
    assert aioclient_mock.call_count == 0

    async def submit(**last_answer):
        aioclient_mock.clear_requests()
        if last_answer:
            aioclient_mock.get(f"{makers.SOURCE}/alexa.json", **last_answer)
        for name in makers.SHA256:
            aioclient_mock.get(f"{makers.SOURCE}/{name}", content=(MODELS / name).read_bytes())
        step = await flow.async_step_confirm({})
        return step.get("errors", {}).get("base"), wake_words

    return submit


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        ({"exc": ClientError()}, "cannot_connect"),
        ({"status": 404}, "cannot_connect"),
        ({"content": b"{}"}, "wrong_hash"),
        ({"content": bytes(2**21)}, "wrong_hash"),
    ],
    ids=["offline", "gone", "changed", "huge"],
)
async def test_a_failed_download_leaves_nothing_and_can_be_tried_again(repair, answer, error):
    failure, wake_words = await repair(**answer)
    assert (failure, wake_words.folder.exists()) == (error, False)

    assert (await repair())[0] is None
    assert list(wake_words.models) == ["alexa", "hey_jarvis", "hey_mycroft", "okay_nabu"]
    assert wake_words.default("hey_jarvis_v0.1").id == "hey_jarvis"
    assert wake_words.default("hey_rhasspy").id == "okay_nabu"


async def test_a_download_overwrites_nobodys_own_model(repair, tmp_path):
    folder = tmp_path / "custom_wake_words"
    folder.touch()
    assert (await repair())[0] == "cannot_write"
    folder.unlink()
    folder.mkdir()
    (folder / "alexa.tflite").write_bytes(b"mine")

    await repair()

    assert [one.read_bytes() for one in folder.glob("alexa.*")] == [b"mine"]
