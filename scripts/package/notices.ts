// Writes licences.md from what a build has really bundled. Vite's own list leaves out workers, fonts and data.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'rolldown';

interface Package {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: string | { readonly name: string };
}

/** An id that starts with a null character is of a module that the bundler has made up. */
const PACKAGE_FOLDER = /^([^\0]*node_modules\/(?:@[^/]+\/)?[^/]+)\//;
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice)(?:[.-]|$)/i;

/** Some packages name this licence without including it. TypeScript's copy is the bare text. */
const APACHE_TEXT = createRequire(import.meta.url).resolve('typescript/LICENSE.txt');

const textOf = (path: string): string => readFileSync(path, 'utf8').trim();

function noticeOf(folder: string): string {
  const {
    name,
    version,
    license = 'no licence stated',
    author,
  } = JSON.parse(textOf(join(folder, 'package.json'))) as Package;
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map((file) => `\`\`\`\`text\n${textOf(join(folder, file))}\n\`\`\`\``);
  const by = typeof author === 'object' ? author.name : (author ?? 'its authors');
  return `## ${name} - ${version} (${license})\n\n${texts.join('\n\n') || `By ${by}. The package has no licence file of its own.`}`;
}

/** `files` are those that were bundled. One of our own has its notice beside it, as `NAME.notice.md`, if it needs one. */
function licencesOf(files: readonly string[]): string {
  const folders = files.flatMap((file) => PACKAGE_FOLDER.exec(file.replaceAll('\\', '/'))?.[1] ?? []);
  const own = files
    .map((file) => file.replace(/\.\w+$/, '.notice.md'))
    .filter((path) => path.endsWith('.notice.md') && existsSync(path));
  const notices = new Set([...[...new Set(folders)].map(noticeOf).sort(), ...own.map(textOf)]);
  return `${[
    '# Licences',
    'This build of Caesura includes the following work by others.',
    ...notices,
    `## The Apache License 2.0\n\n\`\`\`\`text\n${textOf(APACHE_TEXT)}\n\`\`\`\``,
  ].join('\n\n')}\n`;
}

export interface Notices {
  /** For each bundle that is made before the last, such as a worker's. */
  readonly collect: () => Plugin;
  /** For the last. */
  readonly write: Plugin;
}

export function notices(): Notices {
  const files = new Set<string>();
  const plugin = (isLast: boolean): Plugin => ({
    name: 'notices',
    generateBundle(_, bundle) {
      for (const output of Object.values(bundle))
        for (const file of output.type === 'chunk' ? output.moduleIds : output.originalFileNames)
          files.add(file);
      if (isLast) this.emitFile({ type: 'asset', fileName: 'licences.md', source: licencesOf([...files]) });
    },
  });
  return { collect: () => plugin(false), write: plugin(true) };
}
