import {
  decode,
  tagExcerpts,
  tagProbabilityIn,
  type ChineseNetwork,
} from '../../../src/chinese/decoding/decode-texts.ts';
import { beamSearch } from '../../../src/chinese/decoding/beam-search.ts';
import { endsClause, TAG_COUNT } from '../../../src/chinese/model/tags.ts';
import type { ChineseTuning } from '../../../src/chinese/model/tuning.ts';
import { f1, noCounts, tally } from '../../../src/evaluation/scores.ts';
import type { Reference } from '../../../src/evaluation/chinese/reference.ts';

/** A way to choose tags. Without one, each character takes its likeliest tag. */
export interface Decoding {
  readonly alpha: number;
  readonly beta: number;
  readonly beamWidth: number;
  readonly merge: boolean;
}

/** The rows of the paper's table of results, with its F1 on its two test sets. */
export const PAPER_RESULTS: readonly { name: string; decoding?: Decoding; paper: string }[] = [
  { name: 'GRU alone', paper: '71.4, 68.0' },
  {
    name: 'α 1.4, beam 50',
    decoding: { alpha: 1.4, beta: 0, beamWidth: 50, merge: false },
    paper: '75.1, 73.9',
  },
  {
    name: 'α 1.4, β 0.3, beam 50',
    decoding: { alpha: 1.4, beta: 0.3, beamWidth: 50, merge: false },
    paper: '75.3, 74.4',
  },
  {
    name: 'α 1.4, β 0.3, beam 200',
    decoding: { alpha: 1.4, beta: 0.3, beamWidth: 200, merge: false },
    paper: '75.5, 74.7',
  },
];

/** Runs the network once, and returns break F1 as a function of the decoding. */
export async function decodingScorer(
  network: ChineseNetwork,
  tuning: ChineseTuning,
  references: readonly Reference[],
): Promise<(decoding?: Decoding) => number> {
  const tagged = await tagExcerpts(
    network,
    references.map(({ text }) => ({ text, role: 'prose', decisions: [] })),
    {},
  );
  const allDecoded = tagged.map((item) => decode(item, tuning));
  const allTags = [...new Array<number>(TAG_COUNT).keys()];
  return (decoding) => {
    const counts = noCounts();
    allDecoded.forEach(({ outputs, known }, paragraph) => {
      const probability = tagProbabilityIn(outputs);
      const tags = decoding
        ? beamSearch(probability, known.bindings, { ...tuning, ...decoding }, decoding.merge)[0].tags
        : known.bindings.map((_, at) =>
            allTags.reduce((best, tag) => (probability(at, tag) > probability(at, best) ? tag : best)),
          );
      const inner = references[paragraph].gaps.slice(0, -1);
      tally(
        counts,
        inner.filter((_, index) => endsClause(tags[index])),
        inner.filter((gap) => references[paragraph].marks.has(gap)),
      );
    });
    return f1(counts);
  };
}
