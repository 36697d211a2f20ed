import { editionOf } from '../edition/of-marked.ts';
import { typesettingOf } from '../edition/typesetting.ts';
import { isXml } from '../layout.ts';
import { stemOf, type Marked, type SourceFile } from '../marked.ts';
import { formatOf } from './edits.ts';
import { keepsSource, writeText } from './write.ts';

export const OUTPUTS = [
  'text',
  'sentences',
  'json',
  'conllu',
  'tei',
  'html',
  'docx',
  'docx-tracked',
] as const;
export type Output = (typeof OUTPUTS)[number];

export interface ExportedFile {
  readonly name: string;
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

const WORD_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';
const EXTENSIONS: Record<Output, string> = {
  text: '.txt',
  html: '.html',
  sentences: '.sentences.txt',
  json: '.json',
  conllu: '.conllu',
  tei: '.xml',
  docx: '.docx',
  'docx-tracked': '.docx',
};

export function isWordOutput(output: Output): output is 'docx' | 'docx-tracked' {
  return output === 'docx' || output === 'docx-tracked';
}

/** The output that gives back the kind of file that was opened. */
export function sameKindAs(file: SourceFile | undefined): 'docx' | 'text' {
  return file?.original ? 'docx' : 'text';
}

const TYPES: Partial<Record<Output, string>> = {
  json: 'application/json',
  tei: 'application/xml',
  html: 'text/html;charset=utf-8',
};

async function wordFile(
  marked: Marked,
  file: SourceFile,
  isTracked: boolean,
): Promise<ExportedFile['bytes']> {
  if (!marked.isClean) return (await import('../word/write.ts')).writeWord(marked, file, isTracked);
  const { editionWord } = await import('../edition/word.ts');
  return editionWord(editionOf(marked), typesettingOf(marked.typesetting));
}

/** Text is written in UTF-8. Word is the edition, or the original with the marks patched in, or else a new file. */
export async function exportFile(output: Output, untitled: Marked, file: SourceFile): Promise<ExportedFile> {
  const marked = { title: stemOf(file), ...untitled };
  const isSameFile = keepsSource(output, marked);
  const keepsName = isSameFile && output === 'text' && !file.original;
  const name = keepsName ? file.name : stemOf(file) + EXTENSIONS[output];
  if (isWordOutput(output))
    return { name, type: WORD_TYPE, bytes: await wordFile(marked, file, output === 'docx-tracked') };
  const text = (isSameFile && file.byteOrderMark ? '\uFEFF' : '') + writeText(output, marked);
  const type = TYPES[isSameFile && isXml(formatOf(marked)) ? 'tei' : output] ?? 'text/plain;charset=utf-8';
  return { name, type, bytes: new TextEncoder().encode(text) };
}
