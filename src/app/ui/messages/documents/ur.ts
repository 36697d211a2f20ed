import type english from './en.ts';

export default {
  'documents.documents': 'دستاویزات',
  'documents.new': 'نئی دستاویز',
  'documents.title': 'دستاویز کا عنوان',
  'documents.untitled': 'بلا عنوان',
  'documents.read': '{read, number, percent} پڑھ لیا',
  'documents.saving': 'محفوظ ہو رہا ہے…',
  'documents.saved': 'محفوظ',
  'documents.failed': 'غیر محفوظ',
  'documents.none':
    'ابھی کوئی دستاویز نہیں۔ آپ جو متن چسپاں کریں یا کھولیں گے، وہ ساتھ ساتھ یہاں محفوظ ہوتا رہے گا۔',
  'documents.details':
    'حروف: {length, number} · فیصلے: {decisions, number} · {modified, date, medium}، {modified, time, short}',
  'documents.rename': '{name} کا نام بدلیں',
  'documents.delete': '{name} حذف کریں',
  'documents.deleted': '”{name}“ حذف کر دی گئی۔',
  'documents.undo': 'واپس لائیں',
  'documents.recentlyDeleted': 'پچھلے {days} دن میں حذف یا تبدیل شدہ ({count})',
  'documents.bringBack': 'بحال کریں',
  'documents.erase': 'مستقل حذف کریں',
  'documents.backUp': 'بیک اپ ڈاؤن لوڈ کریں',
  'documents.restore': 'بیک اپ بحال کریں',
  'documents.restored': 'بحال شدہ دستاویزات: {added}۔{present, plural, =0 {} other { پہلے سے موجود: #۔}}',
  'documents.backupDamaged': '{name} خراب ہے یا Caesura کا بیک اپ نہیں۔ کچھ تبدیل نہیں کیا گیا۔',
  'documents.backupNewer': '{name} کو Caesura کے نئے ورژن نے بنایا ہے۔ بحال کرنے کے لیے Caesura اپ ڈیٹ کریں۔',
  'documents.persisted':
    'دستاویزات صرف اسی براؤزر میں رہتی ہیں۔ سائٹ کا ڈیٹا صاف کرنے سے یہ مٹ جائیں گی، اس لیے بیک اپ رکھیں۔',
  'documents.notPersisted':
    'دستاویزات صرف اسی براؤزر میں رہتی ہیں، اور براؤزر انہیں مٹا سکتا ہے: جگہ کم ہونے پر، یا Safari میں سات دن نہ آنے پر۔ Caesura انسٹال کریں اور بیک اپ رکھیں۔',
  'documents.failed.full': 'براؤزر کی اسٹوریج بھر چکی ہے۔',
  'documents.failed.unavailable': 'براؤزر کی اسٹوریج دستیاب نہیں۔',
  'documents.failed.newer':
    'یہ کام Caesura کے نئے ورژن نے محفوظ کیا ہے، اس لیے یہ ورژن اسے نہیں چھیڑے گا۔ کھولنے کے لیے Caesura اپ ڈیٹ کریں۔',
  'documents.failed.damaged': 'محفوظ دستاویز خراب ہے۔',
  'documents.inMemory':
    'آپ کی تبدیلیاں محفوظ نہیں ہو رہیں۔ کام جاری رکھ سکتے ہیں، مگر ٹیب بند کرنے سے پہلے بیک اپ ڈاؤن لوڈ کر لیں۔',
  'documents.forked':
    'یہ دستاویز دوسرے ٹیب میں بھی بدلی گئی تھی۔ کچھ ضائع نہیں ہوا: اب آپ ایک نقل پر کام کر رہے ہیں، اور دونوں ”دستاویزات“ میں موجود ہیں۔',
  'documents.failed.erased': 'وہ دستاویز مستقل حذف ہو چکی ہے، اس لیے بحال نہیں ہو سکتی۔',
  'documents.backUpNow': 'ابھی بیک اپ لیں',
  'documents.file.choose': 'فائل میں خودکار بیک اپ رکھیں',
  'documents.file.stop': 'فائل کو تازہ رکھنا بند کریں',
  'documents.file.resume': 'بیک اپ جاری رکھیں',
  'documents.file.current': 'کام کے ساتھ ساتھ ہر چیز کا بیک اپ {name} میں رکھا جا رہا ہے۔',
  'documents.file.paused': '{name} کو تازہ کرنے کے لیے براؤزر کو دوبارہ آپ کی اجازت درکار ہے۔',
  'documents.file.failed': 'بیک اپ {name} تازہ نہیں ہو سکا۔ فائل دوبارہ منتخب کریں۔',
  'documents.tick': '{name} کو ڈاؤن لوڈ کے لیے چنیں',
  'documents.downloadAs': 'جائزے کے مطابق:',
  'documents.deletedElsewhere': '”{name}“ کو کسی دوسرے ٹیب میں حذف کر دیا گیا ہے۔',
  'documents.restoring': '{name} کو بحال کیا جا رہا ہے…',
} satisfies typeof english;
