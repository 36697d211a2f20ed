import { expect, test } from 'vitest';
import { detectLanguage } from './detect-language.ts';

test.each([
  ['山', 'lzh'],
  ['𠀀𠀁', 'lzh'],
  ['梵云 prajñāpāramitā 此云智度', 'lzh'],
  ['其國謂之ヤマト即邪馬臺也', 'lzh'],
  ['وہ کل آئے گا۔', 'ur'],
  ['ﻭﮦ ﺁﯾﺎ', 'ur'],
  ['اس نے Microsoft Windows خریدا', 'ur'],
  ['چین کا نام 中国 لکھا جاتا ہے', 'ur'],
  ['The character 山 means a mountain, and is among the oldest.', undefined],
  ['これは日本語のぶんしょうです', undefined],
  ['گاڑي ٹھيک وقت پر آئي. كرايه دس روپے تها.', 'ur'],
  ['مولانا ابو الکلام آزاد', 'ur'],
  ['قرآن میں آیا ہے: إن الله مع الصابرين، والله يحب المحسنين۔', 'ur'],
  ['برادرم دیروز از سفر برگشت و برای ما کتاب آورد.', undefined],
  ['خرج الطلاب من المدرسة بعد الظهر.', undefined],
  ['زما ورور پرون له ښار څخه راغے.', undefined],
  ['منهنجو ڀاءُ ڪالهه شهر مان موٽي آيو آهي.', undefined],
  ['براکەم دوێنێ لە شارەوە گەڕایەوە و کتێبی بۆ هێناین.', undefined],
  ['ئاكام تۈنۈگۈن شەھەردىن قايتىپ كەلدى.', undefined],
  ['Это не то.', undefined],
  ['۱۲۳ 456。', undefined],
  ['', undefined],
])('%s is %s', (text, language) => expect(detectLanguage(text)).toBe(language));
