// Between model folders and the files that `train.py` reads and writes.
import { join } from 'node:path';
import { Command } from 'commander';
import type { ChineseTuning } from '../../../src/chinese/model/tuning.ts';
import { readModel, writeModel } from '../../model-folder.ts';
import { readRaw, writeRaw } from './raw-model.ts';

const program = new Command('npm run train:convert --');
program
  .command('unpack <data>')
  .description('writes the model in data/model as data/origin.json and data/origin.bin')
  .action((data: string) => writeRaw(join(data, 'origin'), readModel(join(data, 'model'))));
program
  .command('pack <data> <run> <model>')
  .description('makes a model folder, not yet tuned, of the two networks that train.py left in run')
  .action((data: string, run: string, model: string) => {
    const origin = readModel<ChineseTuning>(join(data, 'model'));
    writeModel(model, readRaw(join(run, 'large'), origin), readRaw(join(run, 'draft'), origin));
  });
program.parse();
