import { describe, expect, it } from 'vitest';
import { createEngine } from '../../engine/node/engine.ts';
import { after, opened, press, settled, shown } from '../desk.test-support.ts';
import { targetOf } from '../places/target.ts';
import { doubtRuleOf } from '../rules/index.ts';
import { doubtsIn } from './doubts.ts';

const engine = createEngine({ threads: 1, quick: true });
const gapAfter = (desk, phrase) => targetOf(after(desk, phrase));

describe('a learnt phrase', () => {
  const source = [
    '大閱者何簡車徒也何以書蓋以罕書也此大事也曷為不言公諱之也',
    '京師者何天子之居也此天子之師也曷為以眾大之辭言之京者何大也師者何眾也',
    '元年者何君之始年也春者何歲之始也王者孰謂謂文王也曷為先言王而後言正月王正月也',
    '公何以不言即位成公意也何成乎公之意公將平國而反之桓曷為反之桓桓幼而貴隱長而卑',
    '及者何與也會及暨皆與也曷為或言會或言及或言暨會猶最也及猶汲汲也暨猶暨暨也',
    '克之者何殺之也殺之則曷為謂之克大鄭伯之惡也曷為大鄭伯之惡母欲立之己殺之如勿與而已矣',
    '孟子者何昭公之夫人也其稱孟子何諱娶同姓蓋吳女也曷為不稱夫人',
  ].join('\n');
  const taught = async (desk) => {
    const { habits } = await engine.study(desk.content, {});
    return settled({ ...desk, content: { ...desk.content, learnt: habits } });
  };

  it('changes nothing that the model is sure of, after two corrections', async () => {
    let desk = await opened(source);
    for (const phrase of ['大事也', '之師也']) desk = await press(after(desk, phrase), ',');
    expect(shown(await taught(desk))).toBe(shown(desk));
  });

  it('is followed if it is long, and then gives the model’s own opinion', async () => {
    const lines = ['齊', '楚', '宋'].map((state) => `${state}人有學於魯者三年而不歸`);
    let desk = await opened(lines.join('\n'));
    for (const state of '齊楚') desk = await press(after(desk, `${state}人有學於魯者`), ';');
    const own = gapAfter(desk, '宋人有學於魯者').gap;
    const { gap } = gapAfter(await taught(desk), '宋人有學於魯者');
    expect(own.sway).toBeUndefined();
    expect(gap).toMatchObject({ mark: '；', sway: { by: 'learning', ownMark: own.mark } });
    expect(gap.sway.ownChance).toBeCloseTo(own.confidence * own.markConfidence);
    expect(gap.markConfidence).toBeLessThan(0.81);
  });
});

describe.each([
  ['乎有', true],
  ['說乎有朋', false],
])('the glossary’s %s, across a sure break', (glossary, isBreak) => {
  const open = () => opened('子曰學而時習之不亦說乎有朋自遠方來不亦樂乎', { glossary });
  const doubtsAt = (desk) =>
    doubtsIn(desk.blocks, { ...doubtRuleOf(desk), below: 0, counts: [] }, { from: 0, to: 30 }).map(
      ({ to }) => to,
    );

  it('is a doubt at any threshold, and is parted only if it is short', async () => {
    const desk = await open();
    expect(gapAfter(desk, '說乎')).toMatchObject({ isBreak, gap: { sway: { by: 'glossary' } } });
    expect(doubtsAt(desk)).toEqual([11]);
  });

  it.each([
    ['Enter', isBreak],
    ['Delete', false],
    ['?', true],
  ])('is settled by %s', async (key, stands) => {
    const desk = await press(after(await open(), '說乎'), key);
    expect(gapAfter(desk, '說乎').isBreak).toBe(stands);
    expect(doubtsAt(desk)).toEqual([]);
  });
});
