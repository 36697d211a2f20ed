export function hardSigmoid(value: v128): v128 {
  const line = f32x4.add(f32x4.mul(value, f32x4.splat(0.2)), f32x4.splat(0.5));
  return f32x4.pmin(f32x4.pmax(line, f32x4.splat(0)), f32x4.splat(1));
}

function horner(sum: v128, square: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(sum, square), f32x4.splat(coefficient));
}

/** Lambert's continued fraction for tanh, cut off at the eleventh power; within 1e-6. */
export function tanh(value: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(value, f32x4.splat(-7.3)), f32x4.splat(7.3));
  const s = f32x4.mul(x, x);
  let p = horner(f32x4.splat(78), s, 75075);
  p = horner(horner(horner(horner(p, s, 18378360), s, 1571349780), s, 45831035250), s, 316234143225);
  let q = horner(horner(f32x4.splat(1), s, 3003), s, 1351350);
  q = horner(horner(horner(horner(q, s, 192972780), s, 9820936125), s, 151242416325), s, 316234143225);
  return f32x4.pmin(f32x4.pmax(f32x4.div(f32x4.mul(x, p), q), f32x4.splat(-1)), f32x4.splat(1));
}
