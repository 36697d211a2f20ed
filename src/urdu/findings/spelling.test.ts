import { describe, expect, it } from 'vitest';
import { check } from '../urdu.test-support.ts';
import { faultInHouseWords, joinHouseWords, parseHouseWords } from './spelling-list.ts';

const using = (word) => `اس کتاب میں لفظ ${word} کئی بار آیا ہے۔`;
const spellingsIn = async (words, house) =>
  (await check(words.map(using).join('\n'), house)).findings.filter(({ kind }) => kind === 'spelling');

it.each([
  ['انہیں', 'انھیں'],
  ['تمھارا', 'تمہارا'],
  ['طاہر القادری', 'طاہرالقادری'],
  ['وزیراعظم', 'وزیر اعظم'],
  ['لیے', 'لئے'],
  ['چاہیے', 'چاہیئے'],
  ['کے لیے', 'کیلئے'],
  ['کیونکہ', 'کیوں کہ'],
  ['ہوں گے', 'ہونگے'],
  ['گاؤں', 'گائوں'],
  ['اسکول', 'سکول'],
  ['گزشتہ', 'گذشتہ'],
  ['ڈراما', 'ڈرامہ'],
  ['لاپتا', 'لاپتہ'],
  ['فوراً', 'فورا'],
])('shows %s and %s once, with their counts', async (usual, rare) => {
  const findings = await spellingsIn([usual, rare, usual, rare, usual]);
  expect(findings).toMatchObject([
    {
      replacement: usual,
      spellings: [
        { spelling: rare, count: 2 },
        { spelling: usual, count: 3 },
      ],
    },
  ]);
  expect(findings[0].isRoutine).toBeUndefined();
});

it.each([
  ['بہار', 'بھار'],
  ['بہن', 'بھن'],
  ['پہر', 'پھر'],
  ['کہا', 'کھا'],
  ['گہر', 'گھر'],
  ['آئے', 'آئیے'],
  ['کیسے', 'کی سے'],
  ['انکار', 'ان کار'],
  ['کھالیں', 'کھا لیں'],
  ['گلہ', 'گلا'],
  ['چونکہ', 'چونکا'],
  ['علی', 'علیٰ'],
  ['علما', 'علماً'],
  ['اسکی', 'سکی'],
  ['اِس', 'اُس'],
  ['لیے', 'example.org/لئے'],
])('does not pair %s with %s', async (one, other) => {
  expect(await spellingsIn([one, other, one])).toEqual([]);
});

it('offers the spelling that was met first, if both are as common', async () => {
  expect(await spellingsIn(['لئے', 'لیے'])).toMatchObject([{ replacement: 'لئے' }]);
  expect(await spellingsIn(['ہو گا', 'ہوگا'])).toMatchObject([{ replacement: 'ہو گا' }]);
});

it.each([
  ['لیے', 'لئے', 'لیے'],
  ['انھیں', 'اُنہیں', 'اُنھیں'],
  ['انہیں', 'انهيں', 'انہیں'],
  ['طاہر القادری', 'طاہرالقادری', 'طاہر القادری'],
  ['کیونکہ', 'کیوں کہ', 'کیونکہ'],
  ['ان شاء اللہ', 'انشاء اللہ', 'ان شاء اللہ'],
  ['اکاؤنٹ', 'اکائونٹ', 'اکاؤنٹ'],
  ['پاؤڈر', 'پائوڈر', 'پاؤڈر'],
  ['رؤف', 'رئوف', 'رؤف'],
  ['توتا > طوطا', 'توتا', 'طوطا'],
  ['لیے\nکے لئے', 'کے لئے', 'کے لئے'],
  ['بہار\nکیسے', 'بھار کی سے', 'بھار کی سے'],
])('with %j in the house list, makes %s into %s as routine', async (words, typed, wanted) => {
  const { findings, fixed } = await check(using(typed), { words });
  expect(fixed).toBe(using(wanted));
  expect(findings.filter(({ kind, isRoutine }) => kind === 'spelling' && !isRoutine)).toEqual([]);
});

it('lets the house outrank the commoner spelling', async () => {
  const findings = await spellingsIn(['لئے', 'لئے', 'لیے'], { words: 'لیے' });
  expect(findings.map(({ replacement }) => replacement)).toEqual(['لیے', 'لیے']);
});

describe('a house list', () => {
  it.each([
    'لیے\r\nانھیں\r\n',
    '# Our spellings\n\n1. لیے  # not لئے\n۲۔ انھیں',
    'Spelling\n"لیے",\n"انھیں",',
    'لیے، انھیں',
    '• \u200Fليے\n• انھيں',
    'غلط\tدرست\nلئے\tلیے\nانہیں\tانھیں',
    'غلط,درست\nلئے,لیے\nانھیں',
    'Preferred,Avoid,Note\nلیے,لئے,ہمیشہ\nانھیں,,',
    'wrong,right\nلئے، لیئے,لیے\n"انہیں,اونہیں",انھیں',
    'wrong,right,note\nلئے,لیے,"پہلی سطر\r\nکتاب, قلم"\n,,\nانہیں,انھیں,',
    '"Wrong\nspelling","Right\nspelling"\nلئے,لیے\nانہیں,انھیں',
    'درست املا\tغلط املا\nلیے\tلئے\nانھیں\tانہیں',
    '#,wrong,right\n1,لئے,لیے\n2,انہیں,انھیں',
    'No.\twrong\tright\n#1\tلئے\tلیے\n# کتاب\n#2\tانہیں\tانھیں',
    'لئے، لیئے ← لیے\nانہیں -> انھیں',
  ])('is read from %j', (list) => {
    const { byKey, faults } = parseHouseWords(list);
    expect([[...byKey.values()], faults]).toEqual([['لیے', 'انھیں'], []]);
  });

  it('takes a line that is typed under a table for no row of it', () => {
    expect([...parseHouseWords('wrong,right\nتوتا,طوطا\nلیے، انھیں').byName]).toEqual([['توتا', 'طوطا']]);
  });

  it('is joined to another with its rows as arrows, and no line twice', () => {
    const table = 'right,wrong\r\nطوطا,توتا\r\nلیے,\r\n,\r\n';
    expect(joinHouseWords('# Ours\nلیے\n', table)).toBe('# Ours\nلیے\nتوتا > طوطا');
    expect(joinHouseWords(table, 'انھیں')).toBe('توتا > طوطا\nلیے\nانھیں');
  });

  it.each([
    ['لیے\nلئے', 'line 2 gives a second'],
    ['لیے، لئے', 'line 1 gives a second'],
    ['لیے\nتوتا\tطوطا', 'line 2 has columns'],
    ['توتا,طوطا', 'line 1 has columns'],
    ['توتا,طوطا,پرندہ', 'line 1 has columns'],
    ['wrong,right\nتوتا,', 'line 2 is not'],
    ['توتا > طوطا\nطوطا > توتا', 'line 2 gives a second'],
    ['لیے\nلئے >', 'line 2 is not'],
    ['ہم نے یہ فہرست کل بنائی تھی۔', 'line 1 is not'],
    ['colour', 'no Urdu'],
  ])('is refused if it is %j', (list, fault) => {
    expect(faultInHouseWords(list)).toContain(fault);
  });
});
