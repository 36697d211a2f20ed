import { describe, expect, it } from 'vitest';
import { settleKind } from './commands/findings.ts';
import { showView } from './commands/navigation.ts';
import { cut, paste } from './commands/clipboard.ts';
import { eraseMark, follow } from './commands/text.ts';
import { gapRuling } from './content/decisions.ts';
import {
  after,
  opened,
  pinned,
  press,
  select,
  settled,
  shown,
  transactionOf,
  typed,
} from './desk.test-support.ts';
import { findingsOf, offeredPairsOf } from './shown/shown.ts';
import { selecting } from './state.ts';
import { apply, receive } from './transaction.ts';

const LINE = '江南有渡曰白沙水闊而流急渡口有舟子操舟四十年未嘗覆溺';
const lzh = (settings) => ({ settings: { lzh: settings } });

describe('modernising', () => {
  const OLD =
    '余問曰。子何以知其不可也。對曰。吾少時從先人行舟。先人未嘗教吾以篙楫。但令坐岸上觀水。如是者三年。然後知水之有喜怒也。';

  it('keeps a paragraph’s other suggestions when one is accepted', async () => {
    const desk = await opened(OLD, lzh({ modernise: true }));
    const [first, ...others] = findingsOf(desk.blocks);
    const accepted = await press(apply(desk, { selection: selecting(first), reviewing: true }), 'Enter');
    expect(others.length).toBeGreaterThan(2);
    expect(accepted.content.source[first.from]).toBe(first.replacement);
    expect(findingsOf(accepted.blocks).map(({ from }) => from)).toEqual(others.map(({ from }) => from));
    expect(offeredPairsOf(accepted.blocks)).toEqual(offeredPairsOf(desk.blocks));
  });

  it('adds a quotation only once it is accepted, and then keeps it', async () => {
    const plain = await opened(OLD, lzh({ modernise: true }));
    const pairs = [
      {
        kind: 'quote',
        from: 4,
        to: 13,
        depth: 0,
        holdsMark: true,
        confidence: 0.9,
        origin: 'model',
        isOffer: true,
      },
    ];
    const blocks = plain.analysis.blocks.map((block) => ({
      ...block,
      segmentation: { ...block.segmentation, pairs },
    }));
    const desk = receive(plain, { ...plain.analysis, blocks });
    expect(shown(desk)).not.toContain('「');
    const accepted = await press(select(desk, '子何以知其不可也。'), 'Enter');
    const modern = await settled(apply(accepted, settleKind(accepted, 'old-mark', 'accept')));
    expect(shown(modern)).toMatch(/^余問曰.「子何以知其不可也.」[^「」]*$/);
  });
});

describe('decisions under editing', () => {
  const reviewed = async () =>
    press(after(await press(select(await opened(LINE), '白沙'), '<'), '水闊'), '!');

  it('go with a passage that is cut and pasted, whatever the clipboard does to line ends', async () => {
    let desk = select(await reviewed(), '曰白沙水闊', false);
    desk = apply(desk, cut(desk));
    expect(desk.content.decisions.filter((each) => each.present !== false)).toEqual([]);
    desk = after(desk, '四十年', false);
    expect(pinned(await settled(apply(desk, paste(desk, '曰白沙水闊'))))).toContain(
      '四十年曰《白沙》水闊！未',
    );
    expect(pinned(await settled(apply(desk, paste(desk, '曰白沙水'))))).toContain('四十年曰白沙水未');
  });

  it.each([
    ['typed over', (desk) => typed(select(desk, '闊', false), '廣'), '《白沙》水廣！而'],
    ['deleted and typed', (desk) => typed(typed(select(desk, '闊', false), ''), '廣'), '《白沙》水廣！而'],
    [
      'retyped as a rare one',
      (desk) => typed(typed(select(desk, '闊', false), ''), '𠀀'),
      '《白沙》水𠀀！而',
    ],
    [
      'reached by Backspace, through the mark',
      (desk) => {
        const editing = after(desk, '水闊', false);
        return typed(typed(typed(apply(editing, eraseMark(editing)), '', 1), '廣'), '也');
      },
      '水廣！也而',
    ],
    [
      'retyped with its neighbours',
      (desk) =>
        ['河', '江', '深'].reduce((each, key) => typed(each, key), typed(select(desk, '沙水闊', false), '')),
      '《白河》江深！而',
    ],
  ])('outlast their character’s being %s', async (_, edit, expected) => {
    expect(pinned(await settled(edit(await reviewed())))).toContain(expected);
  });

  it('go with a character that is deleted for good', async () => {
    const deleted = typed(select(await reviewed(), '闊', false), '');
    expect(pinned(typed(after(deleted, '而流', false), '甚'))).toContain('水而流甚急');
  });

  it('do not turn a written mark that is typed over into an added one', async () => {
    const desk = await press(after(await opened('江南有渡。曰白沙'), '渡。'), '!');
    expect(pinned(await settled(typed(typed(after(desk, '！', false), '', 1), '口')))).toBe(
      '江南有渡口曰白沙',
    );
  });
});

it('refuses a paste in review, and a run of vowel signs at any time', async () => {
  const desk = await opened(LINE);
  expect(paste(select(desk, '白沙'), '之')).toMatchObject({ objection: 'reviewing' });
  expect(cut(select(desk, '白沙'))).toBeUndefined();
  expect(paste(desk, `ب${'\u064E'.repeat(50_000)}`)).toMatchObject({ objection: 'too-many-signs' });
  expect(paste(desk, 'بَّ'.repeat(50_000)).objection).toBeUndefined();
});

it.each([
  ['on a mark', '江南有渡，', '江南有渡？曰'],
  ['on a finding', '然，', '然？後'],
])('does not question a mark that was set %s in proofreading', async (_, phrase, expected) => {
  const source = '江南有渡，曰白沙，水闊而流急。如是者三年，然，後知水之有喜怒也。';
  const desk = await press(after(await opened(source, lzh({ proofread: true })), phrase), '?');
  expect(desk.content.source).toContain(expected);
  expect(findingsOf(desk.blocks).filter(({ to }) => to === desk.selection.head)).toEqual([]);
  for (const kind of ['wrong-mark', 'spurious-break'])
    expect(apply(desk, settleKind(desk, kind, 'accept')).content.source).toContain(expected);
});

describe('moving a break', () => {
  it('stays in its paragraph, but follows that across wrapped lines', async () => {
    const desk = await press(after(await opened(`${LINE}\n是夜宿於其家`), '覆溺'), '.', ']');
    expect(pinned(desk)).toBe(`${LINE}。\n是夜宿於其家`);
    expect(pinned(await press(after(desk, '是'), '!', '['))).toContain('溺。\n是！夜');
    const wrapped = await opened(LINE.match(/.{1,10}/g).join('\n'), { reading: { hardWrap: true } });
    expect(pinned(await press(after(wrapped, '水闊而'), '!', ']'))).toContain('而\n流！急');
  });

  it.each([';', 'Delete'])('stops at a gap that was pinned with %s', async (key) => {
    const desk = await press(after(await press(after(await opened(LINE), '操舟'), key), '舟四'), '!');
    expect(transactionOf(desk, '[')).toMatchObject({ objection: 'pinned' });
  });

  it('can come back, and rules out only the gap that it left', async () => {
    const desk = await press(after(await opened(LINE), '操舟'), '!', ']', ']');
    expect(desk.content.decisions).toMatchObject([gapRuling(19, null), gapRuling(21, '！')]);
    expect((await press(desk, '[', '[')).content.decisions).toMatchObject([gapRuling(19, '！')]);
  });
});

describe('a mark beside a closing quote', () => {
  it('keeps its side of an added one, which [ and ] choose', async () => {
    const quoted = await press(select(await opened('舟子曰不可客有怒者'), '不可'), "'");
    let desk = await press(after(quoted, '不可'), '.');
    if (pinned(desk).includes('」。')) desk = await press(desk, '[');
    for (const [key, expected] of [
      ['!', '可！」客'],
      [']', '可」！客'],
      [',', '可」，客'],
      ['[', '可，」客'],
      ['.', '可。」客'],
    ]) {
      desk = await press(desk, key);
      expect(pinned(desk).replace('』', '」')).toContain(expected);
    }
    expect(pinned(await opened(desk.content.source, desk.content))).toBe(pinned(desk));
  });

  it('keeps its side of a written one, likewise', async () => {
    let desk = await press(after(await opened('舟子曰「不可」客有怒者'), '不可'), '.');
    if (pinned(desk).includes('」。')) desk = await press(desk, '[');
    for (const [key, expected] of [
      ['!', '可！」客'],
      [']', '可」！客'],
      ['.', '可」。客'],
      ['[', '可。」客'],
    ]) {
      desk = await press(desk, key);
      expect(pinned(desk)).toContain(expected);
    }
    expect(desk.content.decisions).toHaveLength(1);
  });
});

it.each([[['<']], [['<', ']']], [['<', 'Delete']]])('unpins a title after %j', async (keys) => {
  const desk = await press(select(await opened(LINE), '白沙'), ...keys);
  expect(desk.content.decisions).not.toEqual([]);
  expect((await press(desk, '0')).content.decisions).toEqual([]);
});

it('undoes a change of setting, and not the decision before it', async () => {
  const decided = await press(after(await opened(LINE), '操舟'), '!');
  const tuned = await press(decided, '=');
  expect(tuned.content.settings.lzh.beta).toBeGreaterThan(0);
  expect((await press(tuned, 'Mod+z')).content).toEqual(decided.content);
});

it('opens another view at what was in sight, unless the cursor was there', async () => {
  const desk = await opened(LINE);
  const headIn = (each, inSight) => apply(each, showView(each, 'columns', inSight)).selection.head;
  expect(headIn(after(desk, '覆溺', false), { from: 0, to: LINE.length })).toBe(0);
  expect(headIn(after(desk, '四十'), { from: 2, to: 9 })).toBe(2);
  expect(headIn(after(desk, '白沙'), { from: 2, to: 9 })).toBe(7);
});

it('follows another tab’s save without leaving review or losing undo', async () => {
  const desk = await press(after(await opened(LINE), '操舟'), '!');
  expect(apply(desk, follow(desk, structuredClone(desk.content))).undoable).toBe(desk.undoable);
  const elsewhere = typed(after(desk, '江', false), '之').content;
  const followed = apply(desk, follow(desk, elsewhere));
  expect(followed).toMatchObject({ content: elsewhere, reviewing: true, selection: { head: 20 } });
  expect((await press(followed, 'Mod+z', 'Mod+z')).content).toMatchObject({ source: LINE, decisions: [] });
});

describe('in TEI', () => {
  const tei = (text) =>
    `<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body><p>${text}</p></body></text></TEI>`;
  const SOURCE = tei('江南有渡<lb/>曰白沙水闊而流急');

  it('a typed & is written as a reference, with the caret after it', async () => {
    const desk = typed(typed(after(await opened(SOURCE), '江南', false), '&'), '之');
    expect(desk.content.source).toBe(tei('江南&amp;之有渡<lb/>曰白沙水闊而流急'));
  });

  it('a line break outlasts typing over it, and a tag cannot be broken', async () => {
    const desk = await opened(SOURCE);
    expect(typed(typed(select(desk, '渡<lb/>曰', false), '津'), '名').content.source).toBe(
      tei('江南有津名<lb/>白沙水闊而流急'),
    );
    expect(cut(select(desk, '/>', false)).objection).toBe('markup');
  });

  it('a cut moves the words and their decisions, and leaves the tags', async () => {
    const decided = select(await press(after(await opened(SOURCE), '曰'), '!'), '渡<lb/>曰白', false);
    const desk = after(apply(decided, cut(decided)), '流急', false);
    expect(pinned(await settled(apply(desk, paste(desk, '渡曰白'))))).toBe(
      tei('江南有<lb/>沙水闊而流急渡曰！白'),
    );
  });
});
