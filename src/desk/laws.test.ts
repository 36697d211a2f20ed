// The desk's five laws, over random sequences of edits and commands, with the shipped models answering now and then.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeText } from '../formats/index.ts';
import { applyEdits } from '../text/finding.ts';
import { settleKind, tidy } from './commands/findings.ts';
import { COMMANDS } from './commands/index.ts';
import { cut, paste } from './commands/clipboard.ts';
import { eraseMark } from './commands/text.ts';
import { endOf, startOf } from '../text/decision.ts';
import { applied, opened, settled, shown, transactionOf, typed } from './desk.test-support.ts';
import { markedOf } from './shown/overlay.ts';
import { findingsOf } from './shown/shown.ts';
import { spanOf } from './state.ts';
import { stopsAlong, stopsNear } from './places/stops.ts';
import { spanOfTarget, targetOf } from './places/target.ts';
import { apply } from './transaction.ts';

/** No letter comes twice, so each can be followed wherever it goes. */
const DISTINCT = '江南有渡曰白沙水闊而流急舟子姓陳操四十年未嘗覆溺\n余赴郡城日暮至其處風雨大作眾皆欲行';
const SPARE = '甲乙丙丁戊己庚辛壬癸寅卯辰巳午申酉戌亥春夏秋冬東西北金木火土';

const TEXTS = {
  bare: [DISTINCT, { language: 'lzh' }],
  'half-marked': [
    '余問曰「子何以知其不可」對曰吾少時從先人行舟〈音周〉讀山海經。\n是夜宿於其家',
    { language: 'lzh' },
  ],
  'old-style': [
    '余問曰。子何以知其不可也。對曰。吾少時從先人行舟。孟子有言。觀水有術。',
    { language: 'lzh', settings: { lzh: { modernise: true } } },
  ],
  proofread: [
    '余問曰「子何以，知其不可也。」對曰吾少時（從先人）行舟，然，後知之？',
    { language: 'lzh', settings: { lzh: { proofread: true } } },
  ],
  urdu: [
    'اس نے کہا ”وہ کل آیا تھا .“پھر وہ (دیر سے) گیا۔۔ کیا تم ’’آؤ گے ?‘‘ ہم کتابیں ,رسالے ۔ اور اخبار پڑھتے ہیں وہ نہیں آیا',
    { language: 'ur', settings: { ur: { findingThreshold: 0.05 } } },
  ],
};

const DECIDING = ['accept', 'remove', 'mark', 'move', 'pair', 'release'].flatMap(
  (name) => COMMANDS[name].reviewing,
);
const ALL_KEYS = Object.values(COMMANDS).flatMap(({ anywhere = [], reviewing = [], readingThrough = [] }) => [
  ...anywhere,
  ...reviewing,
  ...readingThrough,
]);

const place = fc.record({ at: fc.nat(200), length: fc.constantFrom(0, 0, 0, 1, 2, 3, 9) });
const action = (keys) =>
  fc.record({
    place: fc.option(place, { freq: 2 }),
    does: fc.oneof(
      { weight: 5, arbitrary: fc.constantFrom(...keys, 'Space', 'Space').map((key) => ({ key })) },
      {
        weight: 2,
        arbitrary: fc.constantFrom('type', 'erase', 'backspace', 'cut', 'paste').map((edit) => ({ edit })),
      },
    ),
    settles: fc.boolean(),
  });
const actions = (keys) => fc.array(action(keys), { minLength: 4, maxLength: 14 });

function placed(desk, { place, does }) {
  const { length } = desk.content.source;
  const anchor = place && place.at % (length + 1);
  const selection = place ? { anchor, head: Math.min(length, anchor + place.length) } : undefined;
  return apply(desk, { selection, reviewing: 'key' in does });
}

function acted(desk, { key, edit }, turn) {
  if (key) return applied(desk, transactionOf(desk, key));
  if (edit === 'cut') return applied(desk, cut(desk));
  if (edit === 'paste') return applied(desk, paste(desk, desk.cutting?.source ?? '乎'));
  const erasing = edit === 'backspace' && eraseMark(desk);
  if (erasing) return applied(desk, erasing);
  return edit === 'type' ? typed(desk, SPARE[turn], 0, 1000 * turn) : typed(desk, '', 1, 1000 * turn);
}

/** Plays the actions, and shows `check` the desk before and after each. */
async function play(start, steps, check = () => undefined) {
  let desk = start;
  for (const [turn, step] of steps.entries()) {
    const before = placed(desk, step);
    desk = acted(before, step.does, turn);
    await check(before, desk, step.does);
    if (step.settles) desk = await settled(desk);
  }
  return desk;
}

const RUNS = { numRuns: Number(process.env.DESK_RUNS ?? 25) };
const holds = (keys, law) => fc.assert(fc.asyncProperty(actions(keys), law), RUNS);

describe.each(Object.entries(TEXTS))('in %s text', { timeout: 120_000 }, (_, [source, options]) => {
  it('undo restores the exact state, and redo the state that was undone', async () => {
    const start = await opened(source, options);
    const keys = ALL_KEYS.filter((key) => !/^Mod\+(Shift\+)?[yz]$/.test(key));
    await holds(keys, async (steps) => {
      let desk = await play(start, steps, (before, after) => {
        if (after.content === before.content) return expect(after.undoable).toBe(before.undoable);
        const undone = apply(after, { travel: 'undo' });
        expect([undone.content, undone.selection]).toEqual([before.content, before.selection]);
        const redone = apply(undone, { travel: 'redo' });
        expect([redone.content, redone.selection]).toEqual([after.content, after.selection]);
      });
      while (desk.undoable.length > 0) desk = apply(desk, { travel: 'undo' });
      expect(desk.content).toEqual(start.content);
      expect(shown(await settled(desk))).toBe(shown(start));
    });
  });

  it('a command changes nothing but its target', async () => {
    const start = await opened(source, options);
    await holds(DECIDING, async (steps) => {
      await play(start, steps, (before, after, { key }) => {
        const target = key && targetOf(before);
        if (!target) return key && expect(after.content).toBe(before.content);
        // The target's own characters, and for a move the one on each side.
        const span = spanOfTarget(target);
        const reach = Number(key === '[' || key === ']');
        const stops = (reach ? stopsAlong : stopsNear)(before, span.to);
        const first = stops[Math.max(0, stops.findLastIndex(({ from }) => from < span.from) - reach)];
        const last =
          stops[Math.min(stops.length - 1, stops.findLastIndex(({ from }) => from < span.to) + reach)];
        const [from, to] = [Math.min(span.from, first?.from ?? 0), Math.max(span.to, last?.to ?? 0)];
        const shift = after.content.source.length - before.content.source.length;
        expect(after.content.source.slice(0, from)).toBe(before.content.source.slice(0, from));
        expect(after.content.source.slice(to + shift)).toBe(before.content.source.slice(to));
        const outside = ({ content }, end) =>
          content.decisions.flatMap((each) => {
            const own = { from: startOf(each), to: endOf(each) };
            const ruling = [each.type, each.mark, each.kind, each.present];
            return own.to <= from ? [[own.to, ruling]] : own.from > end ? [[own.from - end, ruling]] : [];
          });
        // A quotation's end moves by a whole clause.
        if (!(reach && target.type === 'pair'))
          expect(outside(after, to + shift)).toEqual(outside(before, to));
        // The first edit notes the text as it was, and nothing changes that note.
        const { received = before.content.source, ...rest } = after.content;
        expect(received).toBe(before.content.received ?? before.content.source);
        expect({ ...rest, source: '', decisions: [] }).toEqual({
          ...before.content,
          received: undefined,
          source: '',
          decisions: [],
        });
      });
    });
  });

  it('the export is what is shown', async () => {
    const start = await opened(source, options);
    await holds(ALL_KEYS, async (steps) => {
      const desk = await settled(await play(start, steps));
      fc.pre(desk.analysis !== undefined);
      expect(writeText('text', markedOf(desk.content, desk.analysis))).toBe(shown(desk));
      // Nor does it depend on the way here, so a reload shows the same.
      expect(shown(await opened(desk.content.source, desk.content))).toBe(shown(desk));
    });
  });
});

it(
  'a decision stays on its characters through any edit, cut and paste included',
  { timeout: 120_000 },
  async () => {
    const start = await opened(...TEXTS.bare);
    const marksOf = ({ source, decisions }) =>
      new Map(
        decisions.filter(({ type }) => type === 'gap').map(({ offset, mark }) => [source[offset - 1], mark]),
      );
    const textsOf = ({ source, decisions }) =>
      decisions.filter(({ type }) => type === 'pair').map(({ from, to }) => source.slice(from, to));
    const isDistinct = ({ source }) => new Set(source).size === source.length;
    await holds([',', '.', 'Delete', '<'], async (steps) => {
      let cutFrom;
      await play(start, steps, (before, after, { edit }) => {
        if (edit === 'cut' && after.cutting !== before.cutting) cutFrom = before.content;
        if (!edit || after.content.source === before.content.source) return;
        if (!isDistinct(before.content) || !isDistinct(after.content)) return;
        const marks = marksOf(after.content);
        const sources = edit === 'paste' && cutFrom && isDistinct(cutFrom) ? [cutFrom] : [];
        for (const [character, mark] of marksOf(before.content)) {
          const wasInTheWay = before.gesture?.retyping !== undefined;
          const isPastedAgain = edit === 'paste' && before.cutting?.source.includes(character);
          if (after.content.source.includes(character) && !wasInTheWay && !isPastedAgain)
            expect(marks.get(character)).toBe(mark);
        }
        for (const text of textsOf(before.content)) {
          const { from, to } = spanOf(before.selection);
          const at = before.content.source.indexOf(text);
          if (to < at || from - 1 > at + text.length) expect(textsOf(after.content)).toContain(text);
        }
        for (const origin of sources) {
          const moved = before.cutting.source;
          for (const [character, mark] of marksOf(origin))
            if (moved.includes(character)) expect(marks.get(character)).toBe(mark);
          for (const text of textsOf(origin))
            if (moved.includes(text)) expect(textsOf(after.content)).toContain(text);
        }
      });
    });
  },
);

it.each(['old-style', 'proofread', 'urdu'])(
  'an accepted fix never removes a quotation mark, a bracket or another decision, in %s text',
  { timeout: 120_000 },
  async (name) => {
    const start = await opened(...TEXTS[name]);
    expect(findingsOf(start.blocks).length).toBeGreaterThan(0);
    // A style fix may write one mark for a doubled one.
    const enclosing = ({ content }) =>
      content.source.replace(/’’|‘‘/g, '"').replace(/[^\p{Ps}\p{Pe}\p{Pi}\p{Pf}"']/gu, '');
    const rulings = ({ content }) =>
      content.decisions.map(({ type, mark, kind }) => `${type} ${mark} ${kind}`);
    await holds(DECIDING, async (steps) => {
      const desk = await settled(await play(start, steps));
      const findings = findingsOf(desk.blocks);
      const fixes = [
        ...findings.flatMap((finding) => {
          const at = apply(desk, { selection: { anchor: finding.from, head: finding.to }, reviewing: true });
          const fixed = applied(at, transactionOf(at, 'Enter'));
          // Both marks of the text's one odd quotation are fixed together.
          const together = finding.half ? findings.filter(({ half }) => half) : [finding];
          expect(fixed.content.source).toBe(applyEdits(desk.content.source, together));
          // A mark's key is itself a ruling on that mark, in place of any other.
          const isOnEnclosing = ['style', 'unclosed-pair'].includes(finding.kind);
          expect(enclosing(applied(at, transactionOf(at, '?')))).toBe(
            enclosing(isOnEnclosing ? desk : fixed),
          );
          return fixed;
        }),
        ...findings.map((finding) => apply(desk, settleKind(desk, finding, 'accept'))),
        applied(desk, tidy(desk)),
      ];
      for (const fixed of fixes) {
        expect(enclosing(fixed).length).toBeGreaterThanOrEqual(enclosing(desk).length);
        const left = rulings(fixed);
        for (const ruling of rulings(desk))
          expect(left.splice(left.indexOf(ruling) >>> 0, 1)).toEqual([ruling]);
      }
    });
  },
);
