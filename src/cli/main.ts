#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { createEngine } from '../engine/node/engine.ts';
import { segmentFiles } from './files.ts';
import { withReferences } from './references.ts';
import { markingOptions, readingOptions, type Options } from './options.ts';
import { complain, print } from './streams.ts';
import { withWitnesses } from './witnesses.ts';

function parsePort(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535)
    throw new InvalidArgumentError('It is not a port number.');
  return Number(value);
}

const program = new Command('caesura')
  .description('Punctuates Classical Chinese, and finds where Urdu sentences end.')
  .version(version)
  .enablePositionalOptions()
  .argument('[file...]', 'files or folders; with none, standard input')
  .action(async (paths: string[], options: Options) => {
    const engine = createEngine({ modelFolder: options.models, quick: options.quick });
    if (!options.jsonl)
      return segmentFiles(paths, engine, await withWitnesses(await withReferences(engine, options)));
    if (paths.length > 0) throw new Error('--jsonl reads standard input: write caesura --jsonl < FILE.');
    if ((options.format ?? 'json') !== 'json')
      throw new Error('--jsonl always writes JSON: leave out --format.');
    const { segmentLines } = await import('./jsonl.ts');
    return segmentLines(engine, await withWitnesses(await withReferences(engine, options)));
  });
for (const option of [...markingOptions(), ...readingOptions()]) program.addOption(option);

const evaluate = program
  .command('evaluate')
  .description('score the model against punctuated text of your own')
  .argument('[file...]', 'files or folders; with none, standard input')
  .addOption(new Option('--format <style>', 'a table unless given').choices(['text', 'json']))
  .action(async (paths: string[]) => {
    const options = evaluate.optsWithGlobals<Options>();
    const { evaluateFiles } = await import('./evaluate.ts');
    const engine = createEngine({ modelFolder: options.models, quick: options.quick });
    await evaluateFiles(paths, engine, await withReferences(engine, options));
  });
for (const option of readingOptions()) evaluate.addOption(option);

program
  .command('serve')
  .description('serve the app to this machine only')
  .option('--port <number>', 'the port to listen on', parsePort)
  .action(async (options: { port?: number }) => {
    const { serve } = await import('./serve.ts');
    await print(`Caesura is at ${await serve(options)}\n`);
  });

await program.parseAsync().catch((error: unknown) => complain(undefined, error));
