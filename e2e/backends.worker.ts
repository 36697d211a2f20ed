// Puts the network within reach of backends.spec.ts, in a module worker as in the app.
import { createTagger } from '../src/network/backend.ts';
import { detectAdapters, hardwareBackends } from '../src/network/hardware.ts';
import { decodeWeights } from '../src/network/weights.ts';

let weights;

const probe = {
  detectAdapters,
  hardwareBackends,
  setWeights(shape, tableBits, bytes) {
    weights = decodeWeights(shape, tableBits, bytes);
  },
  async fetchWeights({ shape, tableBits, files }) {
    const response = await fetch(`/models/lzh/${files.weights.path}`);
    probe.setWeights(shape, tableBits, new Uint8Array(await response.arrayBuffer()));
  },
  load: (backend) => createTagger(weights, backend),
  /** Replaces a method by `replacement(original, args, receiver)`. */
  intercept(type, method, replacement) {
    const original = type.prototype[method];
    type.prototype[method] = function (...args) {
      return replacement(() => original.apply(this, args), args, this);
    };
  },
  /** Passes the source of every later shader through `edit`. */
  editShaders(edit) {
    probe.intercept(GPUDevice, 'createShaderModule', (original, [module]) => {
      module.code = edit(module.code);
      return original();
    });
    probe.intercept(WebGL2RenderingContext, 'shaderSource', (original, args) => {
      args[1] = edit(args[1]);
      return original();
    });
  },
  faultOf: (promise) =>
    promise.then(
      () => 'none',
      (error) => error.fault ?? String(error),
    ),
};

Object.assign(globalThis, { probe });
postMessage('ready');
