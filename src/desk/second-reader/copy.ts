// Any punctuated copy of a text, such as an edited Word file, recast as our own document with the copy's words and marks.
import { isXml, type Layout } from '../../formats/layout.ts';
import { readSource } from '../../formats/read/read.ts';
import { applyEdits, type Edit } from '../../text/finding.ts';
import type { DecidedText } from '../content/content.ts';
import { sortDecisions } from '../content/decisions.ts';
import { carry } from '../content/revision.ts';
import { rulesOf } from '../rules/index.ts';
import type { Desk } from '../state.ts';
import { copiedMarks } from './copied-marks.ts';
import { alignmentOf, lettersOf, replacing, wordsOf } from './copy-alignment.ts';

export interface Copy {
  readonly source: string;
  readonly layout: Layout;
}

/** Where marks are part of the text, a copy differs only by edits. */
function copiedWords({ source }: DecidedText, layout: Layout, copy: Copy): Edit[] | undefined {
  const [ours, theirs] = [wordsOf(source, layout), wordsOf(copy.source, copy.layout)];
  const escaped = (text: string): string =>
    isXml(layout.reading.format) ? text.replaceAll('&', '&amp;').replaceAll('<', '&lt;') : text;
  return alignmentOf(ours, theirs)?.hunks.flatMap(({ was, now }) => {
    // Markup that parts two paragraphs is left as it is.
    const gone = ours
      .slice(was.from, was.to)
      .filter(({ text, from, to }) => text !== '\n' || !/\S/.test(source.slice(from, to)));
    const text = theirs
      .slice(now.from, now.to)
      .map((word) => word.text)
      .join('');
    const at = ours[was.from - 1]?.text === '\n' || was.from === 0 ? ours.at(was.from)?.from : undefined;
    return replacing(gone, escaped(text), at ?? ours[was.from - 1]?.to ?? 0);
  });
}

/** Our document as it would be if it read as the copy does, or nothing if the copy is of another text. */
export function asCopied(desk: Desk, copy: Copy): DecidedText | undefined {
  const { content, analysis } = desk;
  const layout = readSource(content.source, rulesOf(desk).language, analysis?.reading ?? content.reading);
  const copied = rulesOf(desk).addsMarks
    ? copiedMarks(desk, lettersOf(content.source, layout), lettersOf(copy.source, copy.layout))
    : { edits: copiedWords(content, layout, copy), rulings: [] };
  if (!copied?.edits) return undefined;
  return {
    source: applyEdits(content.source, copied.edits),
    decisions: sortDecisions([...carry(content, copied.edits), ...copied.rulings]),
  };
}
