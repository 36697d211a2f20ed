import { applyEdits } from '../../text/finding.ts';
import { isXml } from '../layout.ts';
import type { Marked } from '../marked.ts';
import { verdictTags } from '../read/tagged.ts';
import { JOINER } from '../word/notation.ts';
import { escapeXml } from '../xml/entities.ts';
import { SCRIPTS } from '../script.ts';
import { addedMarks, fixed, formatOf, insertionEdit } from './edits.ts';
import { withParagraphEnds } from './paragraph-ends.ts';

/** The source with its marks added, or for tagged Urdu with its candidates tagged. */
export function markedText(unfixed: Marked): string {
  const marked = fixed(unfixed);
  const format = formatOf(marked);
  if (format === 'tagged' && !SCRIPTS[marked.language].addsMarks) {
    return applyEdits(marked.source, verdictTags(marked.source, marked.segmentation));
  }
  const write = isXml(format) ? escapeXml : String;
  const edits = withParagraphEnds(addedMarks(marked), marked).map((insertion) =>
    insertionEdit(insertion, write(insertion.mark)),
  );
  const text = applyEdits(marked.source, edits);
  return format === 'word' ? text.replaceAll(JOINER, '') : text;
}

/** Every file is written in UTF-8, so an XML declaration must not go on naming another encoding. */
export function declaringUtf8(text: string): string {
  return text.replace(/^(\s*<\?xml[^<>]*?\sencoding\s*=\s*["'])(?!utf-8["'])[\w.-]*/i, '$1UTF-8');
}
