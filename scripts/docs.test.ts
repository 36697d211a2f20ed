// The docs may name only pages, headings, files and npm scripts that exist.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';

const ROOT = join(import.meta.dirname, '..');
const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');
const exists = (path: string): boolean => existsSync(join(ROOT, path));

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
const SCRIPTS = Object.keys(JSON.parse(read('package.json')).scripts);

const captures = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, capture]) => capture);

const withoutCodeBlocks = (text: string): string => text.replace(/^ *```[^]*?^ *```/gm, '');

/** The anchors that GitHub gives a page's headings. */
const anchorsIn = (page: string): string[] =>
  captures(withoutCodeBlocks(read(page)), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves(page: string, link: string): boolean {
  const [path, anchor] = link.split('#');
  const target = path === '' ? page : join(dirname(page), path);
  return exists(target) && (anchor === undefined || anchorsIn(target).includes(anchor));
}

describe.each(PAGES)('%s', (page) => {
  const text = read(page);

  it('links only to files and headings that exist', () => {
    const prose = withoutCodeBlocks(text).replace(/`[^`\n]*`/g, '');
    const links = captures(prose, /\]\(([^)\s]+)\)/g).filter((link) => !/^[a-z]+:/.test(link));
    expect(links.filter((link) => !resolves(page, link))).toEqual([]);
  });

  it('names only paths that exist', () => {
    const paths = captures(text, /(?<![\w./-])((?:src|scripts|e2e)\/(?:[\w./-]*[\w/])?)/g);
    expect(paths.filter((path) => !exists(path))).toEqual([]);
  });

  it('names only npm scripts that exist', () => {
    // The changelog may say what an old script is now called.
    const current = text.replace(/`[^`\n]*` is now/g, '');
    const names = captures(current, /npm run\s+(?:-s\s+)?(\w[\w:-]*\w)/g);
    expect(names.filter((name) => !SCRIPTS.includes(name))).toEqual([]);
  });
});
