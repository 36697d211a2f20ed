import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { Argument, program } from 'commander';
import { findChromium } from '../chromium.ts';

program
  .name('npm run bench --')
  .description('Measures Caesura in Chromium. docs/reference/performance.md explains each figure.')
  .addArgument(
    new Argument('[what]', 'the network against its peers, or the built app as a user feels it')
      .choices(['network', 'app'])
      .default('network'),
  )
  .option('--text <file>', 'for app: take the long text from this UTF-8 file of unpunctuated Chinese')
  .option('--only <pattern>', 'for app: the scenes whose names match, such as juan')
  .option('--json', 'print one JSON object')
  .parse();
const { json, text, only = '' } = program.opts<{ json?: boolean; text?: string; only?: string }>();

const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toPrecision(3)) : value;

function outline(report: object, indent = ''): string[] {
  return Object.entries(report).flatMap(([key, value]: [string, unknown]) => {
    const label = indent + key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    if (typeof value === 'object' && value !== null) return [label, ...outline(value, `${indent}  `)];
    return `${label.padEnd(40)}${typeof value === 'number' ? value.toLocaleString('en', { maximumSignificantDigits: 3 }) : String(value)}`;
  });
}

const browser = await chromium.launch({
  executablePath: findChromium(),
  // Headless Chromium leaves a real GPU unused unless it is asked.
  args: ['--enable-unsafe-webgpu', '--enable-gpu'],
});
try {
  const figures =
    program.processedArgs[0] === 'app'
      ? await (await import('./app.ts')).benchApp(browser, text, new RegExp(only))
      : await (await import('./network.ts')).benchNetwork(browser);
  const report = {
    ...figures,
    machine: { cpu: cpus()[0].model, cores: cpus().length, chromium: browser.version() },
  };
  console.log(json ? JSON.stringify(report, rounded) : outline(report).join('\n'));
} finally {
  await browser.close();
}
