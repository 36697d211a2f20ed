import { describe, expect, it } from 'vitest';
import { bareGaps, endSuspicions, missingEnds, unmarkedChance } from './missing-ends.ts';
import { habitsOf } from '../input/habits.ts';
import { readText } from '../input/reading.ts';

const AS_IT_IS = { scale: 1, shift: 0 };
const tuning = { blind: AS_IT_IS, doubts: { 'missing-terminator': AS_IT_IS } };

/** A stand-in tagger puts an end at 80% after each ہے, and nowhere else. */
function missing(text, elsewhere = -12) {
  const reading = readText(text);
  const logOdds = Float32Array.from(reading.words, ({ key }) => (key === 'ہے' ? Math.log(4) : elsewhere));
  const markedEnds = new Set(reading.candidates.map(({ word }) => word).filter((word) => word > 0));
  const evidence = {
    reading,
    markedEnds,
    beliefs: { end: logOdds, comma: logOdds },
    isPunctuated: false,
    tuning,
    habits: habitsOf(''),
  };
  const bare = bareGaps(evidence);
  return missingEnds(
    evidence,
    bare,
    unmarkedChance(evidence, bare),
    endSuspicions(evidence, bare, new Map()),
  );
}

describe('a gap with no mark', () => {
  it('is as likely an end as its words say, in a text with no marks', () => {
    expect(missing('یہ گھر ہے '.repeat(10)).get(2)).toBeCloseTo(0.8, 1);
  });

  it('is much less likely where the writer marks the other ends', () => {
    expect(missing(`یہ گھر ہے ${'یہ گھر ہے۔ '.repeat(9)}`).get(2)).toBeCloseTo(0.4 / 1.4, 2);
  });

  it.each(['؟', '!'])('stays likely where the writer types %s but never ۔', (mark) => {
    expect(missing(`${'یہ گھر ہے '.repeat(5)}${`یہ گھر ہے${mark} `.repeat(2)}`).get(2)).toBeCloseTo(0.8, 1);
  });

  it('stays likely beside one stray stop', () => {
    expect(missing(`${'یہ گھر ہے '.repeat(3)}یہ گھر ہے۔`).get(2)).toBeCloseTo(0.8, 1);
  });

  it('is not asked about at a comma, or inside Arabic or English', () => {
    expect(missing('یہ گھر ہے، یہ گھر ہے۔').has(2)).toBe(false);
    expect([...missing('قال الرجل في البيت this is it', -1).keys()]).toEqual([]);
  });

  it('at the end of a text needs a sentence before it, or a length that no heading has', () => {
    expect(missing('یہ گھر ہے').has(2)).toBe(false);
    expect(missing('یہ گھر ہے۔ یہ گھر ہے').get(5)).toBeCloseTo(0.8);
    expect(missing(`${'بڑا '.repeat(25)}ہے`).get(25)).toBeCloseTo(0.8);
    expect(missing(`۲۔ ${'بڑا '.repeat(25)}ہے`).has(26)).toBe(false);
  });
});
