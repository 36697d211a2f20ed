import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../network/random.ts';
import { CLAUSE_TAGS } from '../../text/inspection.ts';
import { beamSearch, BREAK, FREE, NO_BREAK } from './beam-search.ts';
import { endsClause, tagsOf } from '../model/tags.ts';

const problems = fc
  .record({
    bindings: fc.array(fc.constantFrom(FREE, FREE, FREE, BREAK, NO_BREAK), { minLength: 1, maxLength: 9 }),
    alpha: fc.integer({ min: 0, max: 20 }).map((n) => n / 10),
    beta: fc.integer({ min: -20, max: 20 }).map((n) => n / 10),
    seed: fc.nat(),
  })
  .map(({ bindings, alpha, beta, seed }) => {
    const random = seededRandom(seed);
    const table = (rows) => Array.from({ length: rows }, () => Array.from({ length: 6 }, random));
    return {
      bindings: Uint8Array.from(bindings),
      alpha,
      beta,
      outputs: table(bindings.length),
      transitions: table(6),
    };
  });

const search = (problem, beamWidth, merge) =>
  beamSearch((index, tag) => problem.outputs[index][tag], problem.bindings, { ...problem, beamWidth }, merge);

/** Every way to break the text that the bindings allow, best first. */
function bruteForce({ bindings, outputs, transitions, alpha, beta }) {
  const inner = [...bindings.subarray(0, -1)];
  return Array.from({ length: 2 ** inner.length }, (_, bits) => (index) => Boolean(bits & (1 << index)))
    .filter((isBreak) =>
      inner.every((binding, index) => binding === FREE || isBreak(index) === (binding === BREAK)),
    )
    .map((isBreak) => {
      const tags = tagsOf(bindings.length, isBreak);
      const term = (tag, index) =>
        outputs[index][tag] +
        (index > 0 ? alpha * transitions[tags[index - 1]][tag] : 0) +
        beta * endsClause(tag);
      return { tags, score: [...tags].reduce((sum, tag, index) => sum + term(tag, index), 0) };
    })
    .sort((a, b) => b.score - a.score);
}

test('clauses of each length get the paper’s tags', () => {
  const tags = tagsOf(16, (index) => [0, 2, 5, 9].includes(index));
  expect(Array.from(tags, (tag) => CLAUSE_TAGS[tag]).join(' ')).toBe('S B E B E2 E B E3 E2 E B M M E3 E2 E');
});

test('a merging beam of 6 finds what brute force finds', () => {
  fc.assert(
    fc.property(problems, (problem) => {
      const [[found], [best]] = [search(problem, 6, true), bruteForce(problem)];
      expect(found.tags).toEqual(best.tags);
      expect(found.score).toBeCloseTo(best.score, 9);
    }),
    { numRuns: 300 },
  );
});

test('a wide beam that does not merge lists every reading in order', () => {
  fc.assert(
    fc.property(problems, (problem) => {
      expect(search(problem, 256, false).map(({ tags }) => tags)).toEqual(
        bruteForce(problem).map(({ tags }) => tags),
      );
    }),
  );
});

test('however narrow the beam, its answer is legal and obeys the bindings', () => {
  fc.assert(
    fc.property(problems, fc.integer({ min: 1, max: 5 }), fc.boolean(), (problem, width, merge) => {
      expect(bruteForce(problem).map(({ tags }) => tags)).toContainEqual(
        search(problem, width, merge)[0].tags,
      );
    }),
  );
});
