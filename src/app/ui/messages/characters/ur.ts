import type english from './en.ts';

export default {
  'characters.title': 'غائب حروف',
  'characters.button': 'حروف',
  'characters.unfilled': '{count, plural, one {# غائب حرف} other {# غائب حروف}}',
  'characters.missing.explained':
    'ہر حرف ایک بار لکھ دیں، وہ ہر جگہ اسی طرح پڑھا جائے گا۔ آپ کا اصل متن نہیں بدلتا۔',
  'characters.readAs': '{code} کو یوں پڑھیں',
  'characters.oneOnly': 'ایک حرف لکھیں، یا اس کے اجزا، جیسے ⿰木目۔',
  'characters.times': '{count, number} بار',
  'characters.morePlaces': 'مزید مقامات',
  'characters.moreRows': 'مزید دکھائیں ({count, number} باقی)',
  'characters.given': 'پہلے سے معلوم کوڈ ({count, number})',
  'characters.given.explained':
    'یہ Kanripo یا CBETA کے جدول سے، یا خود فائل سے لیے گئے ہیں۔ بدلنے کے لیے دوسرا حرف لکھیں۔',
  'characters.normalise': 'پرانے حروف کی رائج شکلیں استعمال کریں، جیسے 苐 کی جگہ 第',
  'characters.oldForms': 'اس متن میں پرانی شکلیں ({count, number})',
  'characters.oldForms.explained':
    'جو آپ یہاں لکھیں وہ ہمیشہ استعمال ہوگا۔ پرانی شکل رکھنی ہو تو وہی شکل لکھ دیں۔',
  'characters.pair.form': 'پرانی شکل',
  'characters.pair.usual': 'رائج شکل',
  'characters.pair.add': 'شامل کریں',
  'characters.undrawn':
    'یہ حروف Caesura کے فونٹس میں نہیں۔ آلے میں ان کا فونٹ نہ ہو تو یہ خانے دکھائی دیں گے۔',
} satisfies typeof english;
