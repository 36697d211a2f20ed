// The floating-point steps of assembly/, for a GPU, to the last bit.
//
// Close would not do. An activation that rounds to another level changes the next step's, until all the rounding is
// different, and with it some marks. Sums of products are integers, and so exact. The rest is built from single
// additions and multiplications, which GPUs round as a CPU does, and never from their own tanh or quotient.

/** A float by its bits, since a compiler may read a decimal as either neighbour. */
export const float = (value: number): string =>
  `bitcast<f32>(${new Uint32Array(Float32Array.of(value).buffer)[0]}u)`;

const horner = (...coefficients: number[]): string =>
  coefficients.map(float).reduce((sum, coefficient) => `plus(times(${sum}, square), ${coefficient})`);

/** In WGSL. The shader supplies `ZERO`, a uniform that holds 0. */
export const ARITHMETIC = /* wgsl */ `
  // The compiler cannot know that this changes nothing, so it cannot fuse or reorder the operations on either side.
  fn pinned(value: f32) -> f32 { return bitcast<f32>(bitcast<u32>(value) ^ ZERO); }
  fn plus(a: f32, b: f32) -> f32 { return pinned(a + b); }
  fn times(a: f32, b: f32) -> f32 { return pinned(a * b); }

  // For b > 0. The GPU's quotient of the mantissas is only a guess, which the exact remainder corrects.
  fn over(a: f32, b: f32) -> f32 {
    let aBits: u32 = bitcast<u32>(a);
    let bBits: u32 = bitcast<u32>(b);
    let top: u32 = (aBits & 0x7fffffu) | 0x800000u;
    let bottom: u32 = (bBits & 0x7fffffu) | 0x800000u;
    let shift: u32 = 23u + u32(top < bottom);
    let guess: u32 = u32(f32(top) / f32(bottom) * f32(1u << shift)) - 16u;
    let remainder: u32 = (top << shift) - guess * bottom;
    let mantissa: u32 = guess + (2u * remainder + bottom) / (2u * bottom);
    let exponent: i32 = i32((aBits >> 23u) & 255u) - i32(bBits >> 23u) + 149 - i32(shift);
    if (a == 0.0 || exponent < 0) { return 0.0; }
    return bitcast<f32>((aBits & 0x80000000u) | ((u32(exponent) << 23u) + mantissa));
  }

  fn levelOf(value: f32, gain: f32) -> i32 {
    return i32(bitcast<u32>(plus(times(value, gain), 12582912.0))) - 0x4b400000;
  }

  // The sum is converted in two exact parts, since a conversion may round either way.
  fn scaled(sum: i32, scale: f32, worth: f32, addend: f32) -> f32 {
    let real: f32 = plus(pinned(f32(sum >> 12u) * 4096.0), f32(sum & 4095));
    return plus(times(real, times(scale, worth)), addend);
  }

  fn hardSigmoid(value: f32) -> f32 { return clamp(plus(times(value, ${float(0.2)}), 0.5), 0.0, 1.0); }

  fn nextState(h: f32, z: f32, sum: f32) -> f32 {
    let v: f32 = clamp(sum, ${float(-7.3)}, ${float(7.3)});
    let square: f32 = times(v, v);
    let p: f32 = ${horner(78, 75075, 18378360, 1571349780, 45831035250, 316234143225)};
    let q: f32 = ${horner(1, 3003, 1351350, 192972780, 9820936125, 151242416325, 316234143225)};
    let c: f32 = clamp(over(times(v, p), q), -1.0, 1.0);
    return plus(c, times(z, plus(h, -c)));
  }
`;

/** A row's largest size counts as at least this, so that a row of zeros can be divided by it. */
export const LEAST_RANGE = float(1e-20);

/** Turns the little of WGSL that this file uses into GLSL. */
export const toGlsl = (wgsl: string): string =>
  wgsl
    .replace(/fn (\w+)\((.*?)\) -> (\w+)/g, '$3 $1($2)')
    .replace(/(?:let )?(\w+): ([fiu]32)/g, '$2 $1')
    .replaceAll('bitcast<f32>', 'uintBitsToFloat')
    .replaceAll('bitcast<u32>', 'floatBitsToUint')
    .replace(/\b[fiu]32\b/g, (type) => ({ f32: 'float', i32: 'int' })[type] ?? 'uint');
