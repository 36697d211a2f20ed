import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Decision } from '../../text/decision.ts';
import { type Content, EMPTY_CONTENT } from '../content/content.ts';
import { revise } from '../content/revision.ts';
import { accepting } from './changes.ts';
import { accept, acceptUncontested, refuse, reviewOf } from './review.ts';

const TEXT =
  '晉太元中武陵人捕魚為業緣溪行忘路之之之遠近忽逢桃花林𠀀夾岸數百步\n中無雜樹芳草鮮美落英繽紛漁人甚異之復前行';
const reader = { id: 'li', name: '李' };

const move = fc.record({
  kind: fc.constantFrom(
    'edit',
    'edit',
    'gap',
    'gap',
    'name',
    'quote',
    'paragraph',
    'structure',
    'note',
    'emend',
    'confirm',
    'agree',
    'release',
  ),
  at: fc.nat(200),
  length: fc.nat(3),
  text: fc.constantFrom('', '之', '山', '山水', '𠀁'),
  mark: fc.constantFrom('，', '。', null),
});
const work = fc.array(move, { maxLength: 8 });

function worked(
  content: Content,
  moves: { kind: string; at: number; length: number; text: string; mark: string | null }[],
): Content {
  return moves.reduce((before, { kind, at, length, text, mark }) => {
    const characters = [...before.source];
    const offsetOf = (index: number) => characters.slice(0, index).join('').length;
    const first = at % characters.length;
    const [from, end, to] = [offsetOf(first), offsetOf(first + length), offsetOf(first + length + 1)];
    const over = (type: string) =>
      before.decisions.filter(
        (each) => each.type === type && 'from' in each && each.from <= to && each.to >= from,
      );
    const making = (decision: Decision, drop: Decision[] = []) => ({ drop, make: [decision] });
    const revision = {
      edit: { edits: [{ from, to: end, replacement: text }] },
      gap: making({ type: 'gap', offset: to, mark, proposed: '；' }),
      agree: making({ type: 'gap', offset: to, mark: '；', proposed: '；' }),
      name: making({ type: 'pair', kind: 'name', from, to, present: mark !== null }, over('pair')),
      quote: making({ type: 'pair', kind: 'quote', from, to, present: true }, over('pair')),
      paragraph: making({ type: 'paragraph', offset: to, present: mark !== null }),
      structure: making({ type: 'structure', kind: 'verse', from, to }, over('structure')),
      confirm: making({ type: 'confirmation', from, to }, over('confirmation')),
      note: making({ type: 'note', from, to, id: `${at} ${before.decisions.length}`, text }),
      emend: {
        edits: [{ from, to, replacement: text }],
        ...(over('emendation').length === 0 &&
          making({ type: 'emendation', from, to: from + text.length, was: before.source.slice(from, to) })),
      },
      release: { drop: before.decisions.slice(at % 4, (at % 4) + 1) },
    }[kind];
    return revise(before, revision ?? {}).content;
  }, content);
}

const start = work.map((moves) => worked({ ...EMPTY_CONTENT, source: TEXT }, moves));
const incomingOf = (base: Content, theirs: Content) => ({ stamp: 'file', base, theirs });
const textOf = ({ source, decisions }: Content) => ({
  source,
  decisions: decisions.map((each) => ({ ...each, proposed: undefined })),
});
const RUNS = { numRuns: Number(process.env.DESK_RUNS ?? 150) };

describe('going through a second reader’s changes', () => {
  it('gives the reader’s content, if all is accepted and we have done nothing', () => {
    fc.assert(
      fc.property(start, work, (base, moves) => {
        const theirs = worked(base, moves);
        const { comparison, left } = reviewOf(base, incomingOf(base, theirs));
        expect(left.filter(({ isContested }) => isContested)).toEqual([]);
        const taken = revise(base, accepting(comparison, [...left, comparison.agreement])).content;
        expect(textOf(taken)).toEqual(textOf(theirs));
      }),
      RUNS,
    );
  });

  it('changes nothing if all is refused, and offers none of it again', () => {
    fc.assert(
      fc.property(start, work, work, (base, own, other) => {
        const [ours, incoming] = [worked(base, own), incomingOf(base, worked(base, other))];
        let review = reviewOf(ours, incoming);
        for (let count = review.left.length; count > 0; count--)
          review = reviewOf(revise(review.content, refuse(review, [review.left[0]])).content, incoming);
        expect(review.left).toEqual([]);
        expect(textOf(review.content)).toEqual(textOf(ours));
      }),
      RUNS,
    );
  });

  it('offers nothing if only we have worked, or both have done the same', () => {
    fc.assert(
      fc.property(start, work, (base, moves) => {
        const ours = worked(base, moves);
        expect(reviewOf(ours, incomingOf(base, base)).left).toEqual([]);
        expect(reviewOf(ours, incomingOf(base, ours)).left).toEqual([]);
      }),
      RUNS,
    );
  });

  it('comes to an end whatever both have done, and each verdict is undone exactly', () => {
    fc.assert(
      fc.property(start, work, work, fc.infiniteStream(fc.nat(99)), (base, own, other, choices) => {
        const incoming = incomingOf(base, worked(base, other));
        let review = reviewOf(worked(base, own), incoming);
        for (let patience = 2 * review.left.length + 2; review.left.length > 0; patience--) {
          expect(patience).toBeGreaterThan(0);
          const choice = choices.next().value;
          const verdict = (choice < 70 ? accept : refuse)(review, [review.left[choice % review.left.length]]);
          const { content, inverse } = revise(review.content, verdict);
          expect(revise(content, inverse).content).toEqual(review.content);
          review = reviewOf(content, incoming);
        }
      }),
      RUNS,
    );
  });

  it('keeps our own notes and marks through Accept all', () => {
    fc.assert(
      fc.property(start, work, work, (base, own, other) => {
        const ours = own.reduce((content, { at, kind }, index) => {
          const offset = [...content.source].slice(0, 1 + (at % 20)).join('').length;
          const decision: Decision =
            kind === 'gap'
              ? { type: 'gap', offset, mark: `${index}` }
              : { type: 'note', from: 0, to: offset, id: `mine ${index}`, text: '' };
          return revise(content, { make: [decision] }).content;
        }, base);
        const ownOf = ({ decisions }: Content) =>
          decisions.flatMap((each) => JSON.stringify(each).match(/"mine \d"|"mark":"\d"/) ?? []).sort();
        const review = reviewOf(ours, incomingOf(base, worked(base, other)));
        expect(ownOf(revise(ours, acceptUncontested(review) ?? {}).content)).toEqual(ownOf(ours));
      }),
      RUNS,
    );
  });

  it('keeps both sides’ corrections where they are apart', () => {
    const base = { ...EMPTY_CONTENT, source: TEXT };
    const ours = { ...base, source: TEXT.replace('武陵', '武林郡') };
    const theirs = { ...base, source: TEXT.replace('桃花', '杏花') };
    const review = reviewOf(ours, {
      ...incomingOf(base, theirs),
      seen: { reader, version: { ...theirs, round: 2, saved: 1 } },
    });
    const { content } = revise(ours, acceptUncontested(review) ?? {});
    expect(content.source).toBe(ours.source.replace('桃花', '杏花'));
    expect(content.exchange?.seen?.[0].reader).toEqual(reader);
  });
});
