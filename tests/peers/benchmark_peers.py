"""Times the jobs of `warpscope bench` in PyTorch (eager and compiled), JAX and cuDNN, on the same GPU.

    warpscope bench --out report.json && python3 tests/peers/benchmark_peers.py report.json

Prints a Markdown table. Each figure is the median of warm runs on data that is already on the device, and each
peer's result is checked against eager PyTorch's. Warpscope's own figures are read from the report.
"""

import ctypes
import json
import os
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")

import jax  # noqa: E402
import jax.numpy as jnp  # noqa: E402
import numpy as np  # noqa: E402
import torch  # noqa: E402

SECONDS_EACH = 0.5
random = np.random.default_rng(1)


@dataclass
class Case:
    # Its whole name in the report, which says what the job is and how large.
    name: str
    inputs: Callable
    # Takes a function that wraps the part worth compiling.
    in_torch: Callable
    in_jax: Callable
    tolerance: float = 0
    # The share of values that rounding may tip.
    outliers: float = 0
    also_on_cpu: bool = False
    # Takes the inputs, and returns a function that runs the job.
    in_cudnn: Callable | None = None


def floats(*shape, scale=1.0):
    return (random.random(shape, dtype=np.float32) * 2 - 1) * np.float32(scale)


def escape_case(name, left, top, width, height, columns, rows, limit, dtype, outliers=0):
    def inputs():
        re = left + np.arange(columns) * width / columns
        im = top - np.arange(rows) * height / rows
        return [np.ascontiguousarray(a, dtype) for a in np.broadcast_arrays(re[None, :], im[:, None])]

    def sixteen_steps(x, y, count, re, im):
        for _ in range(16):
            x, y = x * x - y * y + re, 2 * x * y + im
            count = count + (x * x + y * y <= 4)
        return x, y, count

    def in_torch(wrap):
        steps = wrap(sixteen_steps)

        def run(re, im):
            state = torch.zeros_like(re), torch.zeros_like(re), torch.zeros_like(re, dtype=torch.int32)
            for _ in range(limit // 16):
                state = steps(*state, re, im)
            return state[2]

        return run

    def in_jax(re, im):
        start = jnp.zeros_like(re), jnp.zeros_like(re), jnp.zeros(re.shape, jnp.int32)
        return jax.lax.fori_loop(0, limit // 16, lambda _, state: sixteen_steps(*state, re, im), start)[2]

    return Case(name, inputs, in_torch, in_jax, outliers=outliers)


def unscramble_case():
    side = 16384

    # The peers have it easier: their marker never turns up in the noise.
    def inputs():
        image = random.integers(0, 195, (side, side), dtype=np.uint8)
        image[np.arange(side), random.integers(0, side, side)] = 195
        return [image]

    def in_torch(image):
        starts = (image == 195).to(torch.uint8).argmax(1, keepdim=True)
        return image.gather(1, (starts + torch.arange(side, device=image.device)) % side)

    def in_jax(image):
        starts = jnp.argmax(image == 195, 1, keepdims=True).astype(jnp.int32)
        return jnp.take_along_axis(image, (starts + jnp.arange(side, dtype=jnp.int32)) % side, 1)

    return Case(f"unscramble {side}×{side}, 8-bit", inputs, lambda wrap: wrap(in_torch), in_jax)


def cudnn_pool(x, kernel, stride, pad):
    """PyTorch does not pool with cuDNN, so this calls the copy that it has loaded."""
    torch.backends.cudnn.version()
    library = ctypes.CDLL("libcudnn.so.9")

    def call(name, *arguments):
        if status := getattr(library, "cudnn" + name)(*arguments):
            raise RuntimeError(f"cudnn{name} failed with status {status}")

    def create(what):
        made = ctypes.c_void_p()
        call("Create" + what, ctypes.byref(made))
        return made

    def described(tensor):
        nchw, float32 = 0, 0
        descriptor = create("TensorDescriptor")
        call("SetTensor4dDescriptor", descriptor, nchw, float32, *tensor.shape)
        return descriptor, ctypes.c_void_p(tensor.data_ptr())

    maximum, propagate_nan = 0, 1
    handle, pooling = create(""), create("PoolingDescriptor")
    call("SetStream", handle, ctypes.c_void_p(torch.cuda.current_stream().cuda_stream))
    call("SetPooling2dDescriptor", pooling, maximum, propagate_nan, kernel, kernel, pad, pad, stride, stride)
    sides = [(side + 2 * pad - kernel) // stride + 1 for side in x.shape[2:]]
    y = torch.full((*x.shape[:2], *sides), 1e9, device=x.device)
    one, zero = ctypes.byref(ctypes.c_float(1)), ctypes.byref(ctypes.c_float(0))
    arguments = handle, pooling, one, *described(x), zero, *described(y)

    def run():
        call("PoolingForward", *arguments)
        return y

    return run


def pool_case(shape, kernel, stride, pad):
    def in_jax(x):
        pads = [(0, 0), (0, 0), (pad, pad), (pad, pad)]
        return jax.lax.reduce_window(x, -np.inf, jax.lax.max, (1, 1, kernel, kernel), (1, 1, stride, stride), pads)

    def in_torch(x):
        return torch.nn.functional.max_pool2d(x, kernel, stride, pad)

    return Case(
        f"max pool {kernel}×{kernel}, stride {stride}, pad {pad} on {'×'.join(map(str, shape))}",
        lambda: [floats(*shape)],
        lambda wrap: wrap(in_torch),
        in_jax,
        also_on_cpu=True,
        in_cudnn=lambda x: cudnn_pool(x, kernel, stride, pad),
    )


def spectra_cases():
    def inputs():
        t = np.linspace(0, 1, 4096)
        table = 1498.5 * (0.9 * t + 0.1 * t * t)
        spectra = random.integers(0, 4096, (200, 500, 2048), dtype=np.int16)
        return [spectra, table.astype(np.int64), (table % 1).astype(np.float32), np.hanning(4096).astype(np.float32)]

    def interpolate(lines, index, fraction):
        left = lines[..., index]
        return left + fraction * (lines[..., index + 1] - left)

    def stages(to_float, xp):
        def resampled(spectra, index, fraction, _):
            return interpolate(to_float(spectra[..., 299:1799]), index, fraction)

        def bscan(spectra, index, fraction, window):
            lines = to_float(spectra[..., 299:1799])
            fringes = interpolate(lines - lines.mean(1)[:, None], index, fraction) * window
            return 20 * xp.log10(xp.abs(xp.fft.rfft(fringes)[..., :2048]))

        return resampled, bscan

    torch_resampled, torch_bscan = stages(lambda x: x.float(), torch)
    jax_resampled, jax_bscan = stages(lambda x: x.astype(jnp.float32), jnp)
    names = "crop 1500 and resample to 4096, 100,000 lines", "the same through background, window, FFT and log"
    return [
        Case(names[0], inputs, lambda wrap: wrap(torch_resampled), jax_resampled, 0.01),
        Case(names[1], inputs, lambda wrap: wrap(torch_bscan), jax_bscan, 0.05, 0.001),
    ]


def network_case(name, networks):
    def inputs():
        labels = random.integers(0, 2, 489).astype(np.float32)
        weights = [floats(networks, *shape, scale=0.2) for shape in ((9, 50), (50,), (50,), ())]
        return [floats(489, 9), labels, *weights]

    def update(weights, velocities, x, target, sigmoid):
        into, bias, out, out_bias = weights
        hidden = sigmoid((x[:, None] * into).sum(1) + bias)
        output = sigmoid((hidden * out).sum(1) + out_bias)
        delta = (target - output) * output * (1 - output)
        blame = delta[:, None] * out * hidden * (1 - hidden)
        downhill = x[:, None] * blame[:, None], blame, delta[:, None] * hidden, delta
        velocities = [0.8 * v + 0.01 * d for v, d in zip(velocities, downhill, strict=True)]
        return [w + v for w, v in zip(weights, velocities, strict=True)], velocities

    def in_torch(wrap):
        step = wrap(update)

        def run(rows, labels, *weights):
            state = list(weights), [torch.zeros_like(w) for w in weights]
            for x, target in zip(rows, labels, strict=True):
                state = step(*state, x, target, torch.sigmoid)
            return state[0][0]

        return run

    def in_jax(rows, labels, *weights):
        start = list(weights), [jnp.zeros_like(w) for w in weights]
        end, _ = jax.lax.scan(lambda state, row: (update(*state, *row, jax.nn.sigmoid), None), start, (rows, labels))
        return end[0][0]

    return Case(name, inputs, in_torch, in_jax, 1e-3, also_on_cpu=networks == 1)


def median_ms(run, wait, in_flight):
    """Quick jobs are queued several at a time, so that the wait for the device is not counted."""
    result = wait(run())
    times = []
    deadline = time.perf_counter() + SECONDS_EACH
    while len(times) < 3 or time.perf_counter() < deadline:
        repeats = in_flight if times and times[-1] < 5 else 1
        start = time.perf_counter()
        for _ in range(repeats):
            result = run()
        wait(result)
        times.append(1000 * (time.perf_counter() - start) / repeats)
    return statistics.median(times), result


def time_text(ms):
    value, unit = (1000 * ms, "µs") if ms < 1 else (ms, "ms") if ms < 1000 else (ms / 1000, "s")
    return f"{value:.3g} {unit}"


def time_peers(case):
    def wait_for_torch(result):
        torch.cuda.synchronize()
        return result

    def in_torch(wrap, device):
        arrays = [torch.from_numpy(a).to(device) for a in inputs]
        function = case.in_torch(wrap)
        return median_ms(lambda: function(*arrays), wait_for_torch, 10)

    def in_jax():
        arrays = [jnp.asarray(a) for a in inputs]
        function = jax.jit(case.in_jax)
        ms, result = median_ms(lambda: function(*arrays), jax.block_until_ready, 10)
        return ms, torch.from_dlpack(result)

    def in_cudnn():
        arrays = [torch.from_numpy(a).cuda() for a in inputs]
        return median_ms(case.in_cudnn(*arrays), wait_for_torch, 10)

    def checked(measure):
        ms, result = measure()
        wrong = ((result.cuda().double() - expected.double()).abs() > case.tolerance).double().mean().item()
        return time_text(ms) + ("" if wrong <= case.outliers else f" ({wrong:.1%} DIFFER)")

    inputs = case.inputs()
    torch.compiler.reset()
    eager, expected = in_torch(lambda f: f, "cuda")
    return [
        time_text(eager),
        checked(lambda: in_torch(lambda f: torch.compile(f, dynamic=False), "cuda")),
        checked(in_jax),
        checked(in_cudnn) if case.in_cudnn else "",
        checked(lambda: in_torch(lambda f: f, "cpu")) if case.also_on_cpu else "",
    ]


def own_figures(entry):
    times = {variant["role"]: time_text(variant["kernel"]["median_ms"]) for variant in entry["variants"]}
    share = entry.get("gpu_share_of_ceiling")
    ceiling = f"{share:.0%} of {'a copy' if 'device_copy' in entry else 'FMA'}" if share else ""
    return [entry["name"], times["tuned_gpu"], ceiling, times["tuned_cpu"]]


def main():
    jax.config.update("jax_enable_x64", True)
    with open(sys.argv[1], encoding="utf-8") as file:
        report = json.load(file)
    interior = (-0.322, 0.225, 0.444, 0.25, 1920, 1080, 4096)
    cases = [
        escape_case("escape loop, float, all interior, 1920×1080, 4096 iterations", *interior, np.float32),
        escape_case("escape loop, double, all interior, 1920×1080, 4096 iterations", *interior, np.float64),
        escape_case("level 31 view, 640×480", 0.34, 0.597, 0.036, 0.027, 640, 480, 128, np.float64, 0.001),
        unscramble_case(),
        pool_case((500, 100, 24, 24), 2, 2, 0),
        pool_case((128, 64, 112, 112), 3, 2, 1),
        pool_case((64, 256, 40, 40), 13, 1, 6),
        *spectra_cases(),
        network_case("one epoch of a 9-50-1 network, 489 rows", 1),
        network_case("the same for 4,096 networks at once", 4096),
    ]
    by_name = {case.name: case for case in cases}
    for name in sorted(by_name.keys() - {entry["name"] for entry in report["cases"]}):
        print(f"left out, because the report has no such case: {name}", file=sys.stderr)
    versions = f"PyTorch {torch.__version__}, JAX {jax.__version__}, cuDNN {torch.backends.cudnn.version()}"
    print(f"{torch.cuda.get_device_name()}, {versions}\n")
    print("| Job | CUDA | Ceiling | Tuned CPU | PyTorch | Compiled | JAX | cuDNN | PyTorch, CPU |")
    print("| --- " * 9 + "|")
    for entry in report["cases"]:
        case = by_name.get(entry["name"])
        peers = time_peers(case) if case else [""] * 5
        print("| " + " | ".join(own_figures(entry) + peers) + " |", flush=True)


if __name__ == "__main__":
    main()
