import { applyEdits } from '../../text/finding.ts';
import type { Insertion } from '../../text/insertion.ts';
import type { Marked } from '../marked.ts';
import { Refusal } from '../refusal.ts';
import { verdictTags } from '../tagged.ts';
import { BODY } from '../tei.ts';
import { escapeXml } from '../xml/entities.ts';
import { CDATA, forEachToken } from '../xml/tokens.ts';
import { addedMarks, fixed, formatOf, insertionEdit } from './edits.ts';

/** The source with its marks added, or for tagged Urdu with its candidates tagged. */
export function markedText(unfixed: Marked): string {
  const marked = fixed(unfixed);
  const format = formatOf(marked);
  if (format === 'tagged' && marked.language === 'ur') {
    return applyEdits(marked.source, verdictTags(marked.source, marked.segmentation));
  }
  const write = format === 'tei' ? escapeXml : String;
  return applyEdits(
    marked.source,
    addedMarks(marked).map((insertion) => insertionEdit(insertion, write(insertion.mark))),
  );
}

/** A TEI source with each added mark as `<pc>`, saying who added it and how surely. */
export function markedTei(unfixed: Marked): string {
  if (formatOf(unfixed) !== 'tei') throw new Refusal('not-tei');
  const marked = fixed(unfixed);
  const { source } = marked;
  const name = `${BODY.exec(source)?.[1] ?? ''}pc`;
  const element = ({ mark, origin, confidence }: Insertion): string =>
    origin === 'person'
      ? `<${name} resp="#editor" cert="1">${escapeXml(mark)}</${name}>`
      : `<${name} resp="#caesura" cert="${confidence.toFixed(2)}">${escapeXml(mark)}</${name}>`;

  const insertions = addedMarks(marked);
  const edits = insertions.map((insertion) => insertionEdit(insertion, element(insertion)));
  let next = 0;
  forEachToken(source, ({ type, from, to }) => {
    for (; next < edits.length && edits[next].from < to; next++) {
      if (type !== 'cdata' || edits[next].from === from) continue;
      edits[next] = { ...edits[next], replacement: CDATA[1] + edits[next].replacement + CDATA[0] };
    }
  });
  return applyEdits(source, edits);
}

/** Every file is written in UTF-8, so an XML declaration must not go on naming another encoding. */
export function declaringUtf8(text: string): string {
  return text.replace(/^(\s*<\?xml[^<>]*?\sencoding\s*=\s*["'])(?!utf-8["'])[\w.-]*/i, '$1UTF-8');
}
