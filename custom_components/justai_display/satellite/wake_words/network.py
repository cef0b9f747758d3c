"""From a TFLite file to the few sums that a browser has to do.

Most operations of a streaming model only move numbers about. They are run here, once, on arrays of
addresses instead of values, so that each layer knows where its inputs lie.
"""

from math import prod
import struct
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
import tflite

from ...protocol.wake_word import WakeWordLayer, WakeWordNetwork

type Integers = NDArray[np.int64]
type Graph = Any  # The tflite package has no types.
type Operator = Any

FEATURES_PER_FRAME: Final = 40
_MOST_OPERATIONS = 1000
_MOST_NUMBERS = 2_000_000
"""In all tensors together. The makers' models have about 70,000."""
_INT8 = np.iinfo(np.int8)
_DTYPES = {tflite.TensorType.INT8: "<i1", tflite.TensorType.INT32: "<i4"}
_DAMAGE = (struct.error, ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


class UnusableModel(Exception):
    """`code` names the sentence that says why."""

    def __init__(self, code: str, detail: str = "") -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail


def read_network(data: bytes) -> WakeWordNetwork:
    """Blocks."""
    try:
        with np.errstate(all="raise", under="ignore"):
            return _Translation(tflite.Model.GetRootAs(data)).network()
    except _DAMAGE:
        raise UnusableModel("damaged") from None


class _Tensors:
    """Those of one graph. Each that has been computed is an array of addresses."""

    def __init__(self, model: Any, graph: Graph) -> None:
        self.addresses: dict[int, Integers] = {}
        self.variable_names: dict[int, bytes] = {}
        self._model = model
        self._graph = graph

    def shape(self, index: int) -> list[int]:
        tensor = self._graph.Tensors(index)
        return list(tensor.ShapeAsNumpy().tolist()) if tensor.ShapeLength() else []

    def constant(self, index: int) -> Integers:
        tensor = self._graph.Tensors(index)
        if tensor.Type() not in _DTYPES:
            raise UnusableModel("not_quantized")
        data = self._model.Buffers(tensor.Buffer()).DataAsNumpy()
        values = np.frombuffer(data, _DTYPES[tensor.Type()])
        return values.astype(np.int64).reshape(self.shape(index))

    def quantization(self, index: int) -> tuple[NDArray[np.float64], int]:
        """Return the scale, which weights have for each output, and the value that means zero."""
        tensor = self._graph.Tensors(index)
        if tensor.Type() != tflite.TensorType.INT8:
            raise UnusableModel("not_quantized")
        scales = tensor.Quantization().ScaleAsNumpy().astype(np.float64)
        zero = tensor.Quantization().ZeroPoint(0)
        if not (np.isfinite(scales).all() and (scales > 0).all() and abs(zero) <= -_INT8.min):
            raise UnusableModel("damaged")
        return scales, zero


class _Translation:
    def __init__(self, model: Any) -> None:
        self._model = model
        self._memory: list[int] = []
        self._layers: list[WakeWordLayer] = []
        self._variables: dict[bytes, Integers] = {}
        self._score: tuple[int, list[float]] | None = None
        self._numbers_left = _MOST_NUMBERS

    def network(self) -> WakeWordNetwork:
        graph = self._model.Subgraphs(0)
        # The second graph gives the variables their first values, so they lie at the start.
        if self._model.SubgraphsLength() != 2:
            raise UnusableModel("not_streaming")
        setup = self._model.Subgraphs(1)
        self._run(setup, _Tensors(self._model, setup))
        remembered = len(self._memory)

        tensors, features = _Tensors(self._model, graph), graph.Inputs(0)
        shape = tensors.shape(features)
        scale, zero = tensors.quantization(features)
        if shape[-1] != FEATURES_PER_FRAME or min(shape) < 1:
            raise UnusableModel("not_streaming")
        self._spend(prod(shape))
        tensors.addresses[features] = self._allocate(np.zeros(shape, np.int64))
        self._run(graph, tensors)

        carried = np.concatenate([one.ravel() for one in self._variables.values()])
        if self._score is None or len(carried) != remembered:
            raise UnusableModel("not_streaming")
        return WakeWordNetwork(
            memory=self._memory,
            carried=carried.tolist(),
            input=remembered,
            input_length=prod(shape),
            input_scale=scale.item(),
            input_zero=zero,
            layers=self._layers,
            score=self._score[0],
            probabilities=self._score[1],
        )

    def _run(self, graph: Graph, tensors: _Tensors) -> None:
        if graph.OperatorsLength() > _MOST_OPERATIONS:
            raise UnusableModel("too_large")
        for index in range(graph.OperatorsLength()):
            operator = graph.Operators(index)
            code = self._model.OperatorCodes(operator.OpcodeIndex()).BuiltinCode()
            name = tflite.BUILTIN_OPCODE2NAME.get(code, str(code))
            inputs = operator.InputsAsNumpy().tolist() if operator.InputsLength() else []
            outputs = operator.OutputsAsNumpy().tolist() if operator.OutputsLength() else []
            self._spend(sum(prod(tensors.shape(one)) for one in inputs + outputs if one >= 0))
            results = self._apply(name, operator, tensors, inputs, outputs)
            for output, addresses in zip(outputs, results, strict=False):
                tensors.addresses[output] = addresses.reshape(tensors.shape(output))

    def _apply(  # noqa: C901, PLR0911
        self,
        name: str,
        operator: Operator,
        tensors: _Tensors,
        inputs: list[int],
        outputs: list[int],
    ) -> list[Integers]:
        """Return the addresses of the operator's outputs."""
        known = tensors.addresses
        match name:
            case "CALL_ONCE":
                pass
            case "VAR_HANDLE":
                shared_name = _options(operator, tflite.VarHandleOptions).SharedName()
                tensors.variable_names[outputs[0]] = shared_name
            case "ASSIGN_VARIABLE":
                variable, value = tensors.variable_names[inputs[0]], inputs[1]
                self._variables[variable] = (
                    known[value] if value in known else self._allocate(tensors.constant(value))
                )
            case "READ_VARIABLE":
                return [self._variables[tensors.variable_names[inputs[0]]]]
            case "RESHAPE":
                return [known[inputs[0]]]
            case "CONCATENATION":
                axis = _options(operator, tflite.ConcatenationOptions).Axis()
                return [np.concatenate([known[one] for one in inputs], axis)]
            case "SPLIT_V":
                axis = tensors.constant(inputs[2]).item()
                ends = np.cumsum([tensors.shape(one)[axis] for one in outputs])
                return list(np.split(known[inputs[0]], ends[:-1], axis))
            case "STRIDED_SLICE":
                return [known[inputs[0]][_slices(operator, tensors, inputs)]]
            case "CONV_2D" | "DEPTHWISE_CONV_2D" | "FULLY_CONNECTED":
                return [self._add_layer(name, operator, tensors, inputs, outputs[0])]
            case "LOGISTIC":
                self._score = known[inputs[0]].item(), _probabilities(tensors, inputs[0])
            case "QUANTIZE" if self._score:
                pass  # The same probability, as an unsigned byte.
            case _:
                raise UnusableModel("operation", name)
        return []

    def _add_layer(
        self, name: str, operator: Operator, tensors: _Tensors, inputs: list[int], output: int
    ) -> Integers:
        source, kernel, bias = [*inputs, -1][:3]
        addresses, weights = tensors.addresses[source], tensors.constant(kernel)
        count = prod(tensors.shape(output))
        if name == "DEPTHWISE_CONV_2D":
            reads, weights = addresses.reshape(-1, count).T, weights.reshape(-1, count).T
        else:
            reads, weights = addresses.reshape(1, -1), weights.reshape(len(weights), -1)
        activation = _options(operator, _LAYER_OPTIONS[name]).FusedActivationFunction()
        has_relu = activation == tflite.ActivationFunctionType.RELU
        # In a streaming model, each layer takes all its input at once.
        if weights.shape != (count, reads.shape[1]) or (activation and not has_relu):
            raise UnusableModel("operation", name)

        input_scale, input_zero = tensors.quantization(source)
        output_scale, output_zero = tensors.quantization(output)
        scales = tensors.quantization(kernel)[0] * input_scale / output_scale
        multipliers, exponents = np.frexp(np.broadcast_to(scales, count))
        biases = tensors.constant(bias).reshape(count) if bias >= 0 else 0
        self._layers.append(
            WakeWordLayer(
                reads=reads.ravel().tolist(),
                weights=weights.ravel().tolist(),
                biases=(biases - input_zero * weights.sum(axis=1)).tolist(),
                multipliers=multipliers.tolist(),
                divisors=(2.0**-exponents).tolist(),
                zero=output_zero,
                lowest=output_zero if has_relu else _INT8.min,
                writes=len(self._memory),
            )
        )
        return self._allocate(np.zeros(count, np.int64))

    def _allocate(self, values: Integers) -> Integers:
        start = len(self._memory)
        self._memory += values.ravel().tolist()
        return np.arange(start, len(self._memory)).reshape(values.shape)

    def _spend(self, numbers: int) -> None:
        self._numbers_left -= abs(numbers)
        if self._numbers_left < 0:
            raise UnusableModel("too_large")


_LAYER_OPTIONS = {
    "CONV_2D": tflite.Conv2DOptions,
    "DEPTHWISE_CONV_2D": tflite.DepthwiseConv2DOptions,
    "FULLY_CONNECTED": tflite.FullyConnectedOptions,
}


def _options(operator: Operator, kind: Any) -> Any:
    options, table = kind(), operator.BuiltinOptions()
    options.Init(table.Bytes, table.Pos)
    return options


def _slices(operator: Operator, tensors: _Tensors, inputs: list[int]) -> tuple[slice, ...]:
    options = _options(operator, tflite.StridedSliceOptions)
    if options.EllipsisMask() or options.NewAxisMask() or options.ShrinkAxisMask():
        raise UnusableModel("operation", "STRIDED_SLICE")
    limits = zip(*(tensors.constant(one).tolist() for one in inputs[1:]), strict=True)
    return tuple(
        slice(
            None if options.BeginMask() & (1 << axis) else begin,
            None if options.EndMask() & (1 << axis) else end,
            step,
        )
        for axis, (begin, end, step) in enumerate(limits)
    )


def _probabilities(tensors: _Tensors, score: int) -> list[float]:
    """As TFLite gives them: in steps of 1/256."""
    scale, zero = tensors.quantization(score)
    logits = (np.arange(_INT8.min, _INT8.max + 1) - zero) * scale
    exact = (1 + np.tanh(logits / 2)) / 2
    return list((np.minimum(np.round(exact * 256), 255) / 256).tolist())
