import { expect, it } from 'vitest';
import { openFile } from '../index.ts';

const open = (name, text, options) => openFile(name, Buffer.from(text), options);

it.each([
  ['table', 'id,text,label\n1,آج موسم اچھا ہے۔,مثبت\n2,"بس آئی, مگر دیر سے۔",منفی\n'],
  ['table', 'شعبہ,شہر,عہدہ\nتعلیم,لاہور,استاد\n'],
  ['table', 'نام\tعلامت\nسوالیہ\t؟\nختمہ\t۔\n'],
  ['table', '1\tبارش رک گئی ہے\t-\n2\tوہ سو رہا ہے\t-\n'],
  ['table', '詩目\n題;作者;正文\n東山;無名;東山多木其下有水\n西山;無名;西山多石\n南山;無名;南山多竹\n'],
  ['table', '# 2020\r\nReport,,\nشعبہ,متن,نمبر\r\nتعلیم,**اچھا ہے**,1\nصحت,دیر سے آئی,2'],
  ['table', 'شعبہ, متن, نمبر\nتعلیم, اچھا ہے, 1\nصحت, دیر سے آئی, 2'],
  ['table', 'It is late.\tدیر ہو گئی۔\nHe came.\tوہ آیا۔\n'],
  ['json', '{\n  "text": "東山多木"\n}'],
  ['json', '[\n  "دروازہ کھلا ہے۔",\n  "اندر کوئی نہیں۔"\n]'],
  ['json', '{"text":"東山"}\n{"text":"西山"}\n'],
  ['subtitles', '1\n00:00:01,000 --> 00:00:03,500\nدیر ہو گئی\n'],
  ['subtitles', 'WEBVTT\n\n00:01.000 --> 00:03.000\n東山\n'],
  ['gettext', '# A comment\nmsgid "Done"\nmsgstr "ہو گیا"\n'],
  ['code', 'ur:\n  done: ہو گیا\n  open: کھولیں\n'],
  ['backup', '{"kind":"caesura-backup","version":1,"documents":[]}'],
])('refuses a %s by its content', async (code, text) => {
  await expect(open('a.txt', text)).rejects.toMatchObject({ code });
});

it('refuses a data file by its name, unless its format is given', async () => {
  await expect(open('a.CSV', '東山多木')).rejects.toThrow('--jsonl');
  expect((await open('a.csv', '東山多木', { format: 'plain' })).format).toBe('plain');
});

it.each([
  '山高雲自起,水遠月同流\n木落秋風早,江寒夜雨收\n',
  '東山有木,西山有石,南山有竹\n我行其野,言采其薇,不見其人\n',
  '子曰,東山多木,其下有水.\n對曰,西山多石,其上無草.\n',
  '山高雲自起\t水遠月同流\n木落秋風早\t江寒夜雨收\n',
  '1\t東山多木其下有水\n2\t西山多石\n3\t南山多竹也\n',
  '東山有木,西山多石也\n其下有水,中多魚\n',
  '\t東山多木其下有水\n\t西山多石\n',
  '子曰\t東山多木其下有水\n對曰\t西山多石\n子曰\t南山多竹也\n',
  'وہ آیا, پھر چلا گیا۔\nہم بیٹھے, باتیں کیں۔\n',
  'وہ آیا,پھر چلا گیا۔\nہم بیٹھے,باتیں کیں۔\n',
  'احمد,علی اور سعد آئے۔\nقیمت 1,000 روپے تھی۔\n',
  'اس کی قیمت 1,000\nاور اس کی 2,500\n',
  '| 山 | 1 |\n|---|---|\n| 東山多木 | 2 |\n',
  'وہ کل آیا۔ ہم نے دیکھا, وہ خوش تھا۔\nاس نے کہا, 1947\n',
  '[1] 東山多木\n{罒/離}其下有水\n',
  'Title: 東山\nAuthor: 無名\n東山多木\n',
  'یوں لکھیں:\n\n```\nmsgid "a"\nmsgstr "b"\n```\n',
])('does not refuse the prose %j', async (text) => {
  expect((await open('a.txt', text)).source).toBe(text);
});
