import type { Language } from '../text/language.ts';
import type { Layout, ReadingOptions } from './layout.ts';

export function readSource(source: string, _language: Language, options: ReadingOptions = {}): Layout {
  const passages = [...source.matchAll(/[^\r\n]+/g)].map(({ index, 0: line }) => ({
    role: 'prose' as const,
    pieces: [{ from: index, to: index + line.length }],
  }));
  return { reading: { format: 'plain', ...options }, passages, markup: [], notes: [], landmarks: [] };
}
