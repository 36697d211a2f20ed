import { isXml } from './layout.ts';
import type { Marked, SourceFile } from './marked.ts';
import { formatOf } from './output/edits.ts';
import { writeText } from './write.ts';

export const OUTPUTS = ['text', 'sentences', 'json', 'conllu', 'tei', 'docx', 'docx-tracked'] as const;
export type Output = (typeof OUTPUTS)[number];

export interface ExportedFile {
  readonly name: string;
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

const WORD_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';
const EXTENSIONS: Record<Exclude<Output, 'text'>, string> = {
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
export function sameKindAs(file: SourceFile | undefined): Output {
  return file?.original ? 'docx' : 'text';
}

/** Text keeps its file's name, unless that was a Word file's. */
function nameFor(output: Output, file: SourceFile): string {
  if (output === 'text' && !file.original) return file.name;
  return file.name.replace(/(?<=.)\.\w{1,8}$/, '') + (output === 'text' ? '.txt' : EXTENSIONS[output]);
}

/** Text is written in UTF-8. A Word file is the original with the marks patched in, or else a new one. */
export async function exportFile(output: Output, marked: Marked, file: SourceFile): Promise<ExportedFile> {
  const name = nameFor(output, file);
  if (isWordOutput(output)) {
    const { writeWord } = await import('./word/write.ts');
    return { name, type: WORD_TYPE, bytes: writeWord(marked, file, output === 'docx-tracked') };
  }
  const isSameFile = output === 'text' || output === 'tei';
  const text = (isSameFile && file.byteOrderMark ? '\uFEFF' : '') + writeText(output, marked);
  const isMarkup = isSameFile && isXml(formatOf(marked));
  const type =
    output === 'json' ? 'application/json' : isMarkup ? 'application/xml' : 'text/plain;charset=utf-8';
  return { name, type, bytes: new TextEncoder().encode(text) };
}
