import { editionOf } from '../edition/of-marked.ts';
import { typesettingOf } from '../edition/typesetting.ts';
import { isXml } from '../layout.ts';
import { stemOf, type Marked, type SourceFile } from '../marked.ts';
import { formatOf } from './edits.ts';
import { keepsSource, writeText } from './write.ts';

const PLAIN_TEXT = 'text/plain;charset=utf-8';
const WORD = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';
const FILE_KINDS = {
  text: { extension: '.txt', type: PLAIN_TEXT },
  sentences: { extension: '.sentences.txt', type: PLAIN_TEXT },
  json: { extension: '.json', type: 'application/json' },
  conllu: { extension: '.conllu', type: PLAIN_TEXT },
  tei: { extension: '.xml', type: 'application/xml' },
  html: { extension: '.html', type: 'text/html;charset=utf-8' },
  docx: { extension: '.docx', type: WORD },
  'docx-tracked': { extension: '.docx', type: WORD },
};
export type Output = keyof typeof FILE_KINDS;
export const OUTPUTS = Object.keys(FILE_KINDS) as readonly Output[];

export interface ExportedFile {
  readonly name: string;
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export function isWordOutput(output: Output): output is 'docx' | 'docx-tracked' {
  return output === 'docx' || output === 'docx-tracked';
}

/** The output that gives back the kind of file that was opened. */
export function sameKindAs(file: SourceFile | undefined): 'docx' | 'text' {
  return file?.original ? 'docx' : 'text';
}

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
  const name = keepsName ? file.name : stemOf(file) + FILE_KINDS[output].extension;
  const { type } = FILE_KINDS[isSameFile && isXml(formatOf(marked)) ? 'tei' : output];
  if (isWordOutput(output))
    return { name, type, bytes: await wordFile(marked, file, output === 'docx-tracked') };
  const text = (isSameFile && file.byteOrderMark ? '\uFEFF' : '') + writeText(output, marked);
  return { name, type, bytes: new TextEncoder().encode(text) };
}
