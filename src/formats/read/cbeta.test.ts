import { expect, it } from 'vitest';
import { readSource, writeText } from '../index.ts';
import { markByRule, passagesOf } from '../testing/stand-in.ts';

const MARKED_UP = `X99n9999_p0001a01_##<mj 001>
X99n9999_p0001a02J##山中問答
X99n9999_p0001a03P##有僧問山中[01]何所有師答以[金*本]中
X99n9999_p0001a04_##[之>水]自[己>已]清(此語出
X99n9999_p0001a05_##別錄)[衍>]僧禮拜<p>次日又問[乏>之]
X99n9999_p0001b01S##\u3000山高雲自起\u3000水遠月同流
X99n9999_p0001b02P##師不答`;

it('skips heads, tags and anchors, and reads corrections', () => {
  expect(passagesOf(MARKED_UP)).toEqual([
    'heading 山中問答',
    '有僧問山中何所有師答以□中水自已清僧禮拜',
    'note 此語出別錄',
    '次日又問之',
    'verse 山高雲自起　水遠月同流',
    '師不答',
  ]);
});

it('puts a mark after a correction, not inside it', () => {
  expect(writeText('text', markByRule(MARKED_UP))).toContain('又問[乏>之]。\n');
});

it('takes characters spelt from several parts for one, also within a correction', () => {
  expect(passagesOf('T01n0001_p0001a01║山[(王*巨)/木]水[木>[口*洛]]也')).toEqual(['山□水□也']);
});

it('goes by the length of lines where heads have no markers', () => {
  const lines = [
    '',
    '山中問答卷第一',
    '有僧問山中何所有師答以',
    '水自清僧禮拜而去明日復',
    '來問',
    '師不答僧乃悟其意而歸舊',
    '山',
  ];
  expect(passagesOf(lines.map((line, index) => `T09n0262ap0001c0${index}║${line}`).join('\n'))).toEqual([
    'heading 山中問答卷第一',
    '有僧問山中何所有師答以水自清僧禮拜而去明日復來問',
    '師不答僧乃悟其意而歸舊山',
  ]);
});

it('names juan, pages and lines', () => {
  const labels = readSource(MARKED_UP, 'lzh').landmarks.map(({ kind, label }) => `${kind} ${label}`);
  expect(labels).toEqual(expect.arrayContaining(['juan 1', 'page 0001b', 'line 0001a04']));
});
