import { readCharacters } from '../../../src/chinese/input/characters.ts';
import type { Name } from '../../../src/text/mark.ts';
import type { Span } from '../../../src/text/span.ts';
import { paragraphsOf, type PunctuatedDocument } from '../../train/chinese/corpus.ts';
import { withoutNames, writtenNames } from '../../train/chinese/written-names.ts';
import type { Detections } from './detections.ts';
import { referenceOf } from '../../../src/evaluation/chinese/reference.ts';

/** A paragraph without its name brackets, and where they stood. */
export interface NameReference {
  readonly text: string;
  readonly names: readonly Span[];
}

export function nameReferencesOf(
  documents: readonly PunctuatedDocument[],
  form: 'punctuated' | 'bare',
): NameReference[] {
  return documents.flatMap((edition) =>
    paragraphsOf(edition).map((paragraph) => {
      const text = form === 'bare' ? referenceOf(paragraph, edition).text : withoutNames(paragraph);
      const { starts, ends } = readCharacters(text);
      const names = writtenNames(readCharacters(paragraph)).map(({ first, last }) => ({
        from: starts[first],
        to: ends[last],
      }));
      return { text, names };
    }),
  );
}

/** A name is right if both its ends are. */
export function judgeNames(
  references: readonly NameReference[],
  found: readonly (readonly Name[])[],
): Detections {
  return {
    expected: references.reduce((sum, { names }) => sum + names.length, 0),
    forecasts: references.flatMap(({ names }, index) =>
      found[index].map(({ from, to, confidence }) => ({
        probability: confidence,
        happened: names.some((name) => name.from === from && name.to === to),
      })),
    ),
  };
}
