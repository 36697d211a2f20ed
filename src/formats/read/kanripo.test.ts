import { expect, it } from 'vitest';
import { readSource, writeText } from '../index.ts';
import { markByRule, passagesOf } from '../testing/stand-in.ts';

const PAGE = `# -*- mode: mandoku-view; -*-
#+PROPERTY: JUAN 卷一
<pb:KR9z0001_WYG_001-1a>¶
\u3000山水志卷一¶
\u3000\u3000\u3000\u3000\u3000\u3000某\u3000郡人\u3000撰¶
** 東山
東山多木其下有水(水出山/之陰東)¶
<pb:KR9z0001_WYG_001-1b>¶
# 此行乃校者之語
(流入/海也)水中多&KR0001;居人取以為¶
食歲終則獻於官(未/詳)¶
\u3000按此山今在郡城之東三¶
\u3000十里土人呼為木山者是¶
\u3000也¶
`;

it('reads on across columns, page marks and comments, and rejoins a split note', () => {
  expect(passagesOf(PAGE)).toEqual([
    'heading 山水志卷一',
    'heading 某　郡人　撰',
    'heading 東山',
    '東山多木其下有水水中多□居人取以為食歲終則獻於官',
    'note 水出山之陰東流入海也',
    'note 未詳',
    '按此山今在郡城之東三十里土人呼為木山者是也',
  ]);
});

it('puts the marks of a note inside its brackets, and those of the main text before them', () => {
  const output = writeText('text', markByRule(PAGE));
  expect(output).toContain('(水出山/之，陰東)¶');
  expect(output).toContain('獻於官。(未/詳。)¶');
});

it('names juan and pages', () => {
  expect(readSource(PAGE, 'lzh').landmarks.map(({ kind, label }) => `${kind} ${label}`)).toEqual([
    'juan 卷一',
    'page 001-1a',
    'page 001-1b',
  ]);
});

it('is recognised in a few pasted columns', () => {
  expect(passagesOf('東山多木其下有水水中多¶\n魚居人取以為食¶')).toEqual([
    '東山多木其下有水水中多魚居人取以為食',
  ]);
  expect(passagesOf('東山多木(木謂松/柏也)其下有水')).toEqual(['東山多木其下有水', 'note 木謂松柏也']);
});

it('reads a small word as main text, but not a brief note or the last character of a longer one', () => {
  expect(passagesOf('(臣/)等謹案東山多木(闕/)其下(水出/山陰)¶\n(也/)有水(臣某/)謹上¶')).toEqual([
    '臣等謹案東山多木其下有水臣某謹上',
    'note 闕',
    'note 水出山陰也',
  ]);
});

it('reads on across running heads and drawers', () => {
  const source =
    '東山多木其下有水水中多¶\n@fw 山水志卷一　三¶\n:PROPERTIES:\n:ID: a1\n:END:\n魚居人取以為食¶';
  expect(passagesOf(source)).toEqual(['東山多木其下有水水中多魚居人取以為食']);
});
