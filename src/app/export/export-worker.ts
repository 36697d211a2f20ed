// The entry of the worker that writes one file.
import { expose, transfer } from 'comlink';
import { segmentationOf } from '../../engine/analysis.ts';
import { exportFile } from '../../formats/export.ts';
import type { Write } from './write-file.ts';

const write: Write = async (output, { blocks, ...marked }, file) => {
  const written = await exportFile(output, { ...marked, segmentation: segmentationOf(blocks) }, file);
  return transfer(written, [written.bytes.buffer]);
};

expose(write);
