// Word files for tests, and a reading of them that shares no code with the product's.
import { strFromU8, unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import { newPackage } from '../word/new-document.ts';

export const run = (text: string, properties = ''): string =>
  `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}<w:t>${text}</w:t></w:r>`;

export const paragraph = (content: string, properties = ''): string =>
  `<w:p>${properties && `<w:pPr>${properties}</w:pPr>`}${content}</w:p>`;

/** `parts` gives the content of further parts by their root's name, such as `footnotes` or `styles`. */
export function wordFile(body: string, parts: Record<string, string> = {}): Uint8Array {
  return newPackage({ document: `<w:body>${body}</w:body>`, ...parts }, 1);
}

export function partOf(file: Uint8Array, name = 'document'): string {
  return strFromU8(unzipSync(file)[`word/${name}.xml`]);
}

/** The text, a line for each paragraph, once every tracked change is accepted or rejected. It must be well-formed. */
export function wordText(
  file: Uint8Array,
  verdict: 'accept' | 'reject' = 'accept',
  part = 'document',
): string {
  const dropped = verdict === 'accept' ? 'w:del' : 'w:ins';
  const parser = new SaxesParser();
  const open: string[] = [];
  let text = '';
  let keepsEnd = true;
  parser.on('opentag', ({ name }) => {
    if (name === dropped && open.includes('w:pPr')) keepsEnd = false;
    if (name === 'w:tab' && open.includes('w:r') && !open.includes(dropped)) text += '\t';
    open.push(name);
  });
  parser.on('text', (content) => {
    if (['w:t', 'w:delText'].includes(open[open.length - 1]) && !open.includes(dropped)) text += content;
  });
  parser.on('closetag', () => {
    if (open.pop() !== 'w:p') return;
    if (keepsEnd) text += '\n';
    keepsEnd = true;
  });
  parser.write(partOf(file, part)).close();
  return text.slice(0, -1);
}
