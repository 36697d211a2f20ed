import type { Marked } from '../marked.ts';
import { addedMarks } from './edits.ts';
import { markedText } from './text.ts';

const round = (probability: number): number => Math.round(probability * 1e4) / 1e4;

/** The command line's result. Offsets count code units of the source as it was given, before any fix. */
export function resultOf(marked: Marked): object {
  const { language, segmentation } = marked;
  const [breaks, declined] = [segmentation.breaks, segmentation.declined].map((gaps) =>
    gaps.map(({ offset, mark, confidence, markConfidence, origin }) => ({
      offset,
      mark,
      confidence: round(confidence),
      markConfidence: round(markConfidence),
      origin,
    })),
  );
  const insertions = addedMarks(marked).map((mark) => ({ ...mark, confidence: round(mark.confidence) }));
  const findings = segmentation.findings.map(({ kind, from, to, replacement, confidence }) => ({
    kind,
    range: { from, to },
    replacement,
    confidence: round(confidence),
  }));
  return {
    language,
    text: markedText(marked),
    breaks,
    declined,
    ...(language === 'lzh' && { insertions }),
    ...((language === 'ur' || findings.length > 0) && { findings }),
  };
}
