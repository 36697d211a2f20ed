"""One step of the BiGRU in src/network/tagger.ts, as two Triton kernels forward and two backward.

cuDNN's GRU is another function: it has a soft sigmoid, and applies the reset gate after the matrix.
T is the steps, B the lanes and H the units. A program computes BM lanes by BN units, and sums BK terms at a
time. The second direction starts from the last step. `Workspace` in bigru.py describes the buffers.
"""

import triton
import triton.language as tl


@triton.jit
def tile(
    step: tl.tensor, T: tl.tensor, BM: tl.constexpr, BN: tl.constexpr
) -> tuple[tl.tensor, tl.tensor, tl.tensor, tl.tensor]:
    """This program's direction, time, lanes and units."""
    d = tl.program_id(2)
    lanes = tl.program_id(0) * BM + tl.arange(0, BM)
    units = tl.program_id(1) * BN + tl.arange(0, BN)
    return d, step + d * (T - 1 - 2 * step), lanes[:, None], units[None, :]


@triton.jit
def product(
    left: tl.tensor,
    right: tl.tensor,
    stride: tl.constexpr,
    K: tl.constexpr,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> tl.tensor:
    """A tile of a matrix product over K terms, which lie `stride` apart in `right`."""
    total = tl.zeros((BM, BN), tl.float32)
    ks = tl.arange(0, BK)
    for k in range(0, K, BK):
        total = tl.dot(tl.load(left + (k + ks)[None, :]), tl.load(right + (k + ks)[:, None] * stride), total)
    return total


@triton.jit
def hard_sigmoid(x: tl.tensor) -> tl.tensor:
    return tl.minimum(tl.maximum(0.2 * x + 0.5, 0.0), 1.0)


@triton.jit(do_not_specialize=["step"])
def open_gates(
    gates: tl.tensor,
    recurrent: tl.tensor,
    previous: tl.tensor,
    gated: tl.tensor,
    states: tl.tensor,
    step: tl.tensor,
    T: tl.tensor,
    B: tl.tensor,
    H: tl.constexpr,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """The gates z and r, and the reset state."""
    d, t, lanes, units = tile(step, T, BM, BN)
    row = (t * B + lanes) * 2 + d
    z = tl.zeros((BM, BN), tl.float32)
    r = tl.zeros((BM, BN), tl.float32)
    ks = tl.arange(0, BK)
    for k in range(0, H, BK):
        h = tl.load(previous + row * H + (k + ks)[None, :])
        u = recurrent + (d * 3 * H + units) * H + (k + ks)[:, None]
        z = tl.dot(h, tl.load(u), z)
        r = tl.dot(h, tl.load(u + H * H), r)
    g = gates + row * 3 * H + units
    z = hard_sigmoid(z + tl.load(g))
    r = hard_sigmoid(r + tl.load(g + H))
    tl.store(g, z)
    tl.store(g + H, r)
    tl.store(gated + row * H + units, r * tl.load(states + (lanes * 2 + d) * H + units))


@triton.jit(do_not_specialize=["step"])
def advance(
    gates: tl.tensor,
    recurrent: tl.tensor,
    previous: tl.tensor,
    gated: tl.tensor,
    states: tl.tensor,
    outputs: tl.tensor,
    carries: tl.tensor,
    step: tl.tensor,
    T: tl.tensor,
    B: tl.tensor,
    H: tl.constexpr,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """The candidate c and the new state, which the next step gets unless a text starts there."""
    d, t, lanes, units = tile(step, T, BM, BN)
    row = (t * B + lanes) * 2 + d
    g = gates + row * 3 * H + units
    total = product(gated + row * H, recurrent + (d * 3 * H + 2 * H + units) * H, 1, H, BM, BN, BK)
    c = 2 * tl.sigmoid(2 * (total + tl.load(g + 2 * H))) - 1
    z = tl.load(g).to(tl.float32)
    state = states + (lanes * 2 + d) * H + units
    h = z * tl.load(state) + (1 - z) * c
    tl.store(g + 2 * H, c)
    tl.store(outputs + row * H + units, h)
    if step < T - 1:
        kept = h * tl.load(carries + (t + 1 - d) * B + lanes)
        tl.store(state, kept)
        tl.store(previous + (row + (1 - 2 * d) * 2 * B) * H + units, kept)


@triton.jit(do_not_specialize=["step"])
def back_state(
    gates: tl.tensor,
    recurrent: tl.tensor,
    previous: tl.tensor,
    d_gates: tl.tensor,
    d_states: tl.tensor,
    d_outputs: tl.tensor,
    carries: tl.tensor,
    step: tl.tensor,
    T: tl.tensor,
    B: tl.tensor,
    H: tl.constexpr,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
    IS_LAST: tl.constexpr,
) -> None:
    """The gradient of this step's state, from the step after it, and so those of its z and c."""
    d, t, lanes, units = tile(step, T, BM, BN)
    row = (t * B + lanes) * 2 + d
    d_state = d_states + (lanes * 2 + d) * H + units
    dh = tl.load(d_outputs + row * H + units).to(tl.float32)
    if not IS_LAST:
        d_later = d_gates + (row + (1 - 2 * d) * 2 * B) * 3 * H
        through_gates = product(d_later, recurrent + d * 3 * H * H + units, H, 2 * H, BM, BN, BK)
        dh += (through_gates + tl.load(d_state)) * tl.load(carries + (t + 1 - d) * B + lanes)
    at = row * 3 * H + units
    z = tl.load(gates + at).to(tl.float32)
    c = tl.load(gates + at + 2 * H).to(tl.float32)
    before = tl.load(previous + row * H + units).to(tl.float32)
    tl.store(d_gates + at, tl.where((z > 0) & (z < 1), 0.2 * dh * (before - c), 0.0))
    tl.store(d_gates + at + 2 * H, dh * (1 - z) * (1 - c * c))
    tl.store(d_state, dh * z)


@triton.jit(do_not_specialize=["step"])
def back_reset(
    gates: tl.tensor,
    recurrent: tl.tensor,
    previous: tl.tensor,
    d_gates: tl.tensor,
    d_states: tl.tensor,
    step: tl.tensor,
    T: tl.tensor,
    B: tl.tensor,
    H: tl.constexpr,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """The gradient of r, and what reaches the earlier state through the candidate."""
    d, t, lanes, units = tile(step, T, BM, BN)
    row = (t * B + lanes) * 2 + d
    d_candidate = d_gates + row * 3 * H + 2 * H
    d_gated = product(d_candidate, recurrent + (d * 3 * H + 2 * H) * H + units, H, H, BM, BN, BK)
    at = row * 3 * H + H + units
    r = tl.load(gates + at).to(tl.float32)
    inside = (r > 0) & (r < 1)
    tl.store(d_gates + at, tl.where(inside, 0.2 * d_gated * tl.load(previous + row * H + units), 0.0))
    d_state = d_states + (lanes * 2 + d) * H + units
    tl.store(d_state, tl.load(d_state) + d_gated * r)
