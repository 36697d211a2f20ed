import { spawnSync } from 'node:child_process';
import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/network/random.ts';
import { referenceLogits } from '../../../src/network/reference.ts';
import { randomParameters, randomWindows } from '../../../src/network/synthetic.ts';
import { embeddingWidth, gruName, headOffsets, parameterSpecs } from '../../../src/network/tagger.ts';
import { loadNativeKernels } from '../native/load.ts';
import { Backprop } from '../../../src/network/fitting/backprop.ts';
import { fillBatch } from '../../../src/network/fitting/batch.ts';
import { matrix, transpose } from '../../../src/network/fitting/kernels.ts';
import { loadWasmKernels } from '../../../src/network/fitting/wasm-kernels.ts';
import { liveTagger } from './live-tagger.ts';
import { portableKernels } from './portable-kernels.ts';
import { allocate, denseLength } from '../../../src/network/fitting/state.ts';
import { IGNORED } from './task.ts';

await import('@tensorflow/tfjs-core/dist/register_all_gradients');

const shape = {
  tables: [
    { name: 'a', rows: 9, width: 10 },
    { name: 'b', rows: 5, width: 3 },
  ],
  slots: [0, 1, 1],
  layers: 2,
  hidden: 16,
  heads: [
    { name: 'x', classes: 3 },
    { name: 'y', classes: 2 },
  ],
};
const headWeights = [1, 0.5];
const parameters = randomParameters(shape, 1);
const [T, B] = [5, 3];

const random = seededRandom(2);
const examples = randomWindows(shape, [3, 4, 1, 7], 3).map((inputs) => ({
  inputs,
  targets: new Int32Array((2 * inputs.length) / 3).map(() => Math.floor(random() * 3) - 1),
}));
const queue = [...examples];
const batch = fillBatch(shape, T, B, () => queue.shift());

/** The same loss in TensorFlow.js operations, for its automatic gradients. */
function automaticGradients(dropout, softTargets) {
  const specs = parameterSpecs(shape);
  const hardSigmoid = (x) => tf.clipByValue(tf.add(tf.mul(x, 0.2), 0.5), 0, 1);
  const column = (array, width, index) =>
    Array.from({ length: T * B }, (_, row) => array[row * width + index]);
  const dropped = (x, layer) => {
    const mask = new Float32Array(x.size).fill(1);
    if (dropout) portableKernels.drop(mask, dropout.shares[layer], dropout.seeds[layer]);
    return tf.mul(x, tf.tensor(mask, x.shape));
  };
  const loss = (...tensors) => {
    const named = Object.fromEntries(specs.map(({ name }, index) => [name, tensors[index]]));
    let x = tf.concat(
      shape.slots.map((table, slot) =>
        tf.gather(tensors[table], tf.tensor1d(column(batch.inputs, 3, slot), 'int32')),
      ),
      1,
    );
    for (let layer = 0; layer < shape.layers; layer++) {
      x = dropped(x, layer);
      const halves = ['forward', 'backward'].map((direction) => {
        const [W, U, bias] = ['input', 'recurrent', 'bias'].map(
          (part) => named[gruName(layer, direction, part)],
        );
        const [Uz, Ur, Uc] = tf.split(tf.transpose(U), 3, 1);
        const projected = tf.split(tf.add(tf.matMul(x, W, false, true), bias), T);
        const states = [];
        let h = tf.zeros([B, shape.hidden]);
        for (let step = 0; step < T; step++) {
          const t = direction === 'forward' ? step : T - 1 - step;
          const edge = direction === 'forward' ? t : t + 1;
          h = tf.mul(
            h,
            tf.tensor2d(Array.from({ length: B }, (_, b) => [1 - (batch.starts[edge * B + b] ?? 1)])),
          );
          const [xz, xr, xc] = tf.split(projected[t], 3, 1);
          const z = hardSigmoid(tf.add(xz, tf.matMul(h, Uz)));
          const r = hardSigmoid(tf.add(xr, tf.matMul(h, Ur)));
          const c = tf.tanh(tf.add(xc, tf.matMul(tf.mul(r, h), Uc)));
          states[t] = h = tf.add(tf.mul(z, h), tf.mul(tf.sub(1, z), c));
        }
        return tf.concat(states);
      });
      x = layer === 0 ? tf.concat(halves, 1) : tf.add(x, tf.concat(halves, 1));
    }
    x = dropped(x, shape.layers);
    const logits = tf.add(tf.matMul(x, named['output.weight'], false, true), named['output.bias']);
    const losses = shape.heads.map(({ classes }, head) => {
      const wanted = column(batch.targets, 2, head).map((target) =>
        Array.from({ length: classes }, (_, index) => Number(index === target)),
      );
      const own = (rows) => tf.slice(rows, [0, headOffsets(shape)[head]], [-1, classes]);
      const weights = softTargets ? own(tf.tensor(softTargets, logits.shape)) : wanted;
      return tf.mul(tf.sum(tf.mul(tf.logSoftmax(own(logits)), weights)), -headWeights[head] / (T * B));
    });
    return tf.addN(losses);
  };
  const { value, grads } = tf.valueAndGrads(loss)(
    specs.map(({ name, rows, columns }) => tf.tensor2d(parameters[name], [rows, columns])),
  );
  return {
    loss: value.dataSync()[0],
    gradients: Object.fromEntries(specs.map(({ name }, index) => [name, grads[index].dataSync()])),
  };
}

function relativeError(actual, expected) {
  return (
    Math.hypot(...Array.from(expected, (value, index) => value - actual[index])) / Math.hypot(...expected)
  );
}

const hasCompiler = spawnSync(process.env.CC ?? 'cc', ['--version']).status === 0;
const engines = [{ name: 'portable', load: () => portableKernels, tolerance: 1e-5 }];
const wasmKernels = await loadWasmKernels();
engines.push({ name: 'wasm', load: () => wasmKernels, tolerance: 1e-5 });
// bfloat16 keeps 8 bits, and may tip a gate over the hard sigmoid's corner.
if (hasCompiler) engines.push({ name: 'native', load: () => loadNativeKernels(), tolerance: 0.05 });
if (hasCompiler && process.arch === 'x64') {
  engines.push({
    name: 'native without AVX-512',
    load: () => loadNativeKernels(['-mno-avx512f']),
    tolerance: 1e-3,
  });
}

test('a batch holds its examples end to end, and restarts at each lane', () => {
  const lanes = [0, 1, 2].map((lane) => [0, 1, 2, 3, 4].map((t) => batch.starts[t * B + lane]).join(''));
  expect(lanes).toEqual(['10010', '10110', '10000']);
  expect(batch.targets).toContain(IGNORED);
});

describe.each(engines)('the $name engine', ({ load, tolerance }) => {
  test('drops the share asked for, and keeps the mean', () => {
    const values = new Float32Array(20_000).fill(3);
    load().drop(values, 0.25, 2 ** 31 - 1);
    expect(new Set(values)).toEqual(new Set([0, 4]));
    expect(values.filter((value) => value === 0).length / values.length).toBeCloseTo(0.25, 2);
  });

  test.each([
    ['without dropout', undefined],
    ['with dropout', { shares: [0.3, 0.1, 0.2], seeds: [11, 2 ** 30, 77777] }],
    ['with soft targets', undefined, new Float32Array(T * B * 5).map(random)],
  ])('gives the loss and gradients that TensorFlow.js derives, %s', (_, dropout, softTargets) => {
    const kernels = load();
    const gradients = allocate(shape, denseLength);
    const E = embeddingWidth(shape);
    const dEmbeddings = new Float32Array(T * B * E);
    const network = new Backprop(kernels, shape, parameters, T, B);
    network.forward(batch, dropout);
    const loss = network.backward({ ...batch, softTargets }, headWeights, gradients, dEmbeddings);
    gradients['table.a'] = new Float32Array(90);
    for (let row = 0; row < T * B; row++) {
      for (let index = 0; index < 10; index++)
        gradients['table.a'][batch.inputs[row * 3] * 10 + index] += dEmbeddings[row * E + index];
    }
    delete gradients['table.b'];

    const expected = automaticGradients(dropout, softTargets);
    expect(relativeError([loss], [expected.loss])).toBeLessThan(tolerance);
    for (const [name, gradient] of Object.entries(gradients)) {
      expect(relativeError(gradient, expected.gradients[name]), name).toBeLessThan(tolerance);
    }
  });

  test('runs the network that the app runs', async () => {
    const windows = randomWindows(shape, [1, 500, 30, 12], 4);
    const results = await liveTagger(load(), shape, parameters, 1).run(windows);
    expect(results).toHaveLength(4);
    windows.forEach((ids, index) => {
      expect(relativeError(results[index], referenceLogits(shape, parameters, ids))).toBeLessThan(tolerance);
    });
  });

  test.each([
    [1, 1, 1],
    [9, 33, 7],
    [35, 5, 1001],
  ])('multiplies %i × %i over %i, however the operands are stored', (m, n, k) => {
    const values = (length) => new Float32Array(length).map(() => Math.floor(random() * 9) - 4);
    const layouts = (rows, columns) => [
      matrix(values(rows * columns), rows, columns),
      transpose(matrix(values(rows * columns), columns, rows)),
    ];
    for (const a of layouts(m, k)) {
      for (const b of layouts(k, n)) {
        const c = values(m * n);
        const expected = tf.add(
          tf.tensor2d([...c], [m, n]),
          tf.matMul(
            ...[a, b].map((view) => tf.tensor2d(view.data, [view.data.length / view.stride, view.stride])),
            a.transposed,
            b.transposed,
          ),
        );
        load().multiply(matrix(c, m, n), a, b, true);
        expect(relativeError([...c, 1], [...expected.dataSync(), 1])).toBe(0);
      }
    }
  });
});
