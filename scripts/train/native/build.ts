import { relative } from 'node:path';
import { buildNativeKernels } from './load.ts';

console.log(`The native training engine is ready: ${relative('.', buildNativeKernels())}`);
