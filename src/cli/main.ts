#!/usr/bin/env node
import { Command, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { createEngine } from '../engine/node/engine.ts';
import { segmentFiles } from './files.ts';
import { segmentLines } from './jsonl.ts';
import { OPTIONS, type Options } from './options.ts';
import { reasonFor } from './streams.ts';

function parsePort(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535)
    throw new InvalidArgumentError('It is not a port number.');
  return Number(value);
}

const program = new Command('caesura')
  .description('Punctuates Classical Chinese, and finds where Urdu sentences end.')
  .version(version)
  .argument('[file...]', 'files or folders; with none, standard input')
  .action(async (paths: string[], options: Options) => {
    const engine = createEngine({ modelFolder: options.models });
    if (!options.jsonl) return segmentFiles(paths, engine, options);
    if (paths.length > 0) throw new Error('--jsonl reads standard input: write caesura --jsonl < FILE.');
    if ((options.format ?? 'json') !== 'json')
      throw new Error('--jsonl always writes JSON: leave out --format.');
    return segmentLines(process.stdin, engine, options);
  });
for (const option of OPTIONS) program.addOption(option);

program
  .command('serve')
  .description('serve the app to this machine only')
  .option('--port <number>', 'the port to listen on', parsePort)
  .action(async (options: { port?: number }) => {
    const { serve } = await import('./serve.ts');
    console.log(`Caesura is at ${await serve(options)}`);
  });

// A reader such as `head` may stop listening, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`caesura: standard output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? undefined : 1);
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(`caesura: ${reasonFor(error)}`);
  process.exitCode = 1;
}
