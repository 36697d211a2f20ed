import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'library.documents': 'دستاویزات',
  'library.new': 'نئی دستاویز',
  'library.title': 'دستاویز کا عنوان',
  'library.untitled': 'بلا عنوان',
  'library.saving': 'محفوظ ہو رہا ہے…',
  'library.saved': 'محفوظ',
  'library.failed': 'غیر محفوظ',
  'library.none':
    'ابھی کوئی دستاویز نہیں۔ آپ جو متن چسپاں کریں یا کھولیں گے، وہ ساتھ ساتھ یہاں محفوظ ہوتا رہے گا۔',
  'library.details':
    'حروف: {length, number} · فیصلے: {decisions, number} · {modified, date, medium}، {modified, time, short}',
  'library.rename': '{name} کا نام بدلیں',
  'library.delete': '{name} حذف کریں',
  'library.deleted': '”{name}“ حذف کر دی گئی۔',
  'library.undo': 'واپس لائیں',
  'library.recentlyDeleted': 'پچھلے {days} دن میں حذف یا تبدیل شدہ ({count})',
  'library.bringBack': 'بحال کریں',
  'library.erase': 'مستقل حذف کریں',
  'library.backUp': 'بیک اپ ڈاؤن لوڈ کریں',
  'library.restore': 'بیک اپ بحال کریں',
  'library.restored': 'بحال شدہ دستاویزات: {added}۔{present, plural, =0 {} other { پہلے سے موجود: #۔}}',
  'library.backupDamaged': '{name} خراب ہے یا Caesura کا بیک اپ نہیں۔ کچھ تبدیل نہیں کیا گیا۔',
  'library.backupNewer': '{name} کو Caesura کے نئے ورژن نے بنایا ہے۔ بحال کرنے کے لیے Caesura اپ ڈیٹ کریں۔',
  'library.persisted':
    'دستاویزات صرف اسی براؤزر میں رہتی ہیں۔ سائٹ کا ڈیٹا صاف کرنے سے یہ مٹ جائیں گی، اس لیے بیک اپ رکھیں۔',
  'library.notPersisted':
    'دستاویزات صرف اسی براؤزر میں رہتی ہیں، اور براؤزر انہیں مٹا سکتا ہے: جگہ کم ہونے پر، یا Safari میں سات دن نہ آنے پر۔ Caesura انسٹال کریں اور بیک اپ رکھیں۔',
  'library.failed.full': 'براؤزر کی اسٹوریج بھر چکی ہے۔',
  'library.failed.unavailable': 'براؤزر کی اسٹوریج دستیاب نہیں۔',
  'library.failed.newer':
    'یہ کام Caesura کے نئے ورژن نے محفوظ کیا ہے، اس لیے یہ ورژن اسے نہیں چھیڑے گا۔ کھولنے کے لیے Caesura اپ ڈیٹ کریں۔',
  'library.failed.damaged': 'محفوظ دستاویز خراب ہے۔',
  'library.inMemory':
    'آپ کی تبدیلیاں محفوظ نہیں ہو رہیں۔ کام جاری رکھ سکتے ہیں، مگر ٹیب بند کرنے سے پہلے بیک اپ ڈاؤن لوڈ کر لیں۔',
  'library.forked':
    'یہ دستاویز دوسرے ٹیب میں بھی بدلی گئی تھی۔ کچھ ضائع نہیں ہوا: اب آپ ایک نقل پر کام کر رہے ہیں، اور دونوں ”دستاویزات“ میں موجود ہیں۔',
  'library.failed.erased': 'وہ دستاویز مستقل حذف ہو چکی ہے، اس لیے بحال نہیں ہو سکتی۔',
  'library.backUpNow': 'ابھی بیک اپ لیں',
  'library.file.choose': 'فائل میں خودکار بیک اپ رکھیں',
  'library.file.stop': 'فائل کو تازہ رکھنا بند کریں',
  'library.file.resume': 'بیک اپ جاری رکھیں',
  'library.file.current': 'کام کے ساتھ ساتھ ہر چیز کا بیک اپ {name} میں رکھا جا رہا ہے۔',
  'library.file.paused': '{name} کو تازہ کرنے کے لیے براؤزر کو دوبارہ آپ کی اجازت درکار ہے۔',
  'library.file.failed': 'بیک اپ {name} تازہ نہیں ہو سکا۔ فائل دوبارہ منتخب کریں۔',
  'library.tick': '{name} کو ڈاؤن لوڈ کے لیے چنیں',
  'library.downloadAs': 'جائزے کے مطابق:',
} satisfies Translation<typeof english>;
