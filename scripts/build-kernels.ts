// Compiles the SIMD kernels into a module that Node, the tests and every bundler can import alike.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(import.meta.url);
const SOURCES = join(dirname(SCRIPT), '../src/network/kernels/assembly');
/** Each is a module of its own, so that a page fetches the fitting kernels only when it learns. */
const MODULES = [
  { name: 'gru', entry: 'gru', features: 'simd' },
  // An engine without relaxed SIMD refuses a module that has any.
  { name: 'relaxed', entry: 'gru', features: 'simd,relaxed-simd' },
  { name: 'fitting', entry: 'fitting', features: 'simd' },
];

async function compile(entry: string, features: string): Promise<Uint8Array> {
  const { default: asc } = await import('assemblyscript/asc');
  const options = `-O3 --enable ${features} --runtime stub --importMemory --noExportMemory --noAssert`.split(
    ' ',
  );
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main(
    [`${entry}.ts`, '--baseDir', SOURCES, '-o', 'out.wasm', ...options],
    {
      writeFile(_name, contents) {
        if (typeof contents !== 'string') binary = contents;
      },
    },
  );
  if (error || !binary) throw new Error(`The kernels did not compile.\n${stderr.toString()}`);
  return binary;
}

const hash = createHash('sha256').update(readFileSync(SCRIPT));
for (const name of readdirSync(SOURCES).sort()) hash.update(readFileSync(join(SOURCES, name)));
const header = `// Built by scripts/build-kernels.ts from sources with hash ${hash.digest('hex')}.\n`;

for (const { name, entry, features } of MODULES) {
  const target = join(SOURCES, `../build/${name}-wasm.ts`);
  if (existsSync(target) && readFileSync(target, 'utf8').startsWith(header)) continue;
  const base64 = Buffer.from(await compile(entry, features)).toString('base64');
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, `${header}export const ${name.toUpperCase()}_WASM_BASE64 =\n  '${base64}';\n`);
}
