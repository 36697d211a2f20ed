import type english from './en.ts';

export default {
  'files.open': 'کھولیں',
  'files.drop': 'فائلیں کھولنے کے لیے یہاں چھوڑیں',
  'files.title': '{count, plural, one {فائل کھولیں} other {# فائلیں کھولیں}}',
  'files.confirm': '{count, plural, =0 {کھولیں} one {کھولیں} other {# دستاویزات کھولیں}}',
  'files.added': '{count} دستاویزات شامل ہو گئیں۔ یہ پہلی ہے؛ باقی ”دستاویزات“ میں ہیں۔',
  'files.batch': 'نظرثانی کے بغیر:',
  'files.encoding': 'انکوڈنگ',
  'files.format': 'فارمیٹ',
  'files.detect': 'خود پہچانیں',
  'files.detected': '{name} (خودکار)',
  'files.format.plain': 'سادہ متن',
  'files.format.kanripo': 'Kanripo',
  'files.format.cbeta': 'CBETA متن',
  'files.format.tei': 'TEI XML',
  'files.format.xml': 'دیگر XML',
  'files.format.markdown': 'Markdown',
  'files.format.wikitext': 'ویکی متن',
  'files.format.word': 'Word',
  'files.format.tagged': 'ٹیگ شدہ اردو',
  'files.wrapped': 'سطر بند متن',
  'files.hardWrap': 'بھری ہوئی سطر اگلی سطر میں جاری رہتی ہے',
  'files.angleBrackets': '〈 〉 کے اندر',
  'files.notes': 'حواشی',
  'files.titles': 'عنوانات',
  'files.wordExplained':
    'یہ Word فائل کا متن ہے: # سرخی کی، • فہرست کی، | جدول کے خانے کی اور [^1] حاشیے کی نشانی ہے۔ اصل فارمیٹنگ کے ساتھ فائل واپس لینے کے لیے اسے Word کی شکل میں ڈاؤن لوڈ کریں۔',
  'files.cannotOpen': '{name} نہیں کھل سکی۔ {reason}',
  'files.unreadable': 'اسے پڑھا نہیں جا سکا۔ اگر یہ فولڈر ہے تو اس کے اندر کی فائلیں چنیں۔',
  'files.refusal.too-long': 'اس میں پچاس لاکھ سے زیادہ حروف ہیں۔ اسے حصوں میں بانٹ لیں۔',
  'files.refusal.too-large': 'یہ 100 MB سے بڑی ہے۔ اسے حصوں میں بانٹ لیں۔',
  'files.refusal.unpacks-too-large':
    'کھلنے پر یہ 100 MB سے بڑی ہو جاتی ہے۔ اس کی تصویریں نکال دیں یا اسے حصوں میں بانٹ لیں۔',
  'files.refusal.too-deep': 'اس کی XML میں 200 سے زیادہ تہیں ہیں۔',
  'files.refusal.damaged-xml': 'اس کی XML خراب ہے۔ اسے درست کریں یا سادہ متن کے طور پر پڑھیں۔',
  'files.refusal.damaged-word':
    'یہ خراب Word یا zip فائل ہے۔ اسے Word میں کھول کر دوبارہ docx کی شکل میں محفوظ کریں۔',
  'files.refusal.wrong-encoding': 'یہ خراب ہے یا اس انکوڈنگ میں نہیں۔ کوئی اور انکوڈنگ چنیں۔',
  'files.refusal.unknown-encoding':
    'یہ خراب ہے یا اس کی انکوڈنگ پہچانی نہیں جا سکی۔ انکوڈنگ چنیں یا اسے UTF-8 میں محفوظ کریں۔',
  'files.refusal.binary': 'یہ بائنری فائل ہے، متن نہیں۔ اگر یہ BOM کے بغیر UTF-16 ہے تو انکوڈنگ چنیں۔',
  'files.refusal.pdf': 'یہ PDF ہے۔ اس کا متن PDF ریڈر سے نقل کر کے یا OCR سے نکال کر یہاں چسپاں کریں۔',
  'files.refusal.inpage':
    'یہ اِن پیج کی فائل ہے۔ اسے اِن پیج 3 سے یونیکوڈ متن کی شکل میں برآمد کریں، یا اِن پیج سے یونیکوڈ کا کنورٹر استعمال کریں۔',
  'files.refusal.doc':
    'یہ پرانی (doc) یا پاس ورڈ والی Word فائل ہے۔ اسے Word میں کھول کر پاس ورڈ کے بغیر docx کی شکل میں محفوظ کریں۔',
  'files.refusal.rtf':
    'یہ RTF فائل ہے۔ اسے ورڈ پروسیسر میں کھول کر docx یا یونیکوڈ متن کی شکل میں محفوظ کریں۔',
  'files.refusal.html': 'یہ ویب صفحہ ہے۔ اسے براؤزر میں کھولیں اور اس کا متن نقل کر کے یہاں چسپاں کریں۔',
  'files.refusal.image': 'یہ تصویر ہے۔ OCR سے اس کا متن نکال کر یہاں چسپاں کریں۔',
  'files.refusal.too-many-paragraphs':
    'اس میں دو لاکھ سے زیادہ پیراگراف یا پانچ لاکھ سے زیادہ فارمیٹنگ کے ٹکڑے ہیں۔ اسے حصوں میں بانٹ لیں۔',
  'files.refusal.table':
    'یہ CSV یا TSV جیسا جدول ہے۔ رموز لگانے سے اس کی ساخت بگڑ جائے گی۔ اس کا متن یہاں چسپاں کریں، یا کمانڈ لائن کا jsonl اختیار استعمال کریں۔',
  'files.refusal.json':
    'یہ JSON فائل ہے۔ رموز لگانے سے اس کی ساخت بگڑ جائے گی۔ اس کا متن یہاں چسپاں کریں، یا کمانڈ لائن کا jsonl اختیار استعمال کریں۔',
  'files.refusal.subtitles':
    'یہ سب ٹائٹل کی فائل ہے۔ رموز لگانے سے اس کی ساخت بگڑ جائے گی۔ اس کا متن یہاں چسپاں کریں، یا کمانڈ لائن کا jsonl اختیار استعمال کریں۔',
  'files.refusal.gettext':
    'یہ gettext کی ترجمہ فائل ہے۔ رموز لگانے سے اس کی ساخت بگڑ جائے گی۔ اس کا متن یہاں چسپاں کریں، یا کمانڈ لائن کا jsonl اختیار استعمال کریں۔',
  'files.refusal.code':
    'یہ پروگرام کا کوڈ یا ترتیبات کی فائل ہے۔ رموز لگانے سے اس کی ساخت بگڑ جائے گی۔ اس کا متن یہاں چسپاں کریں، یا کمانڈ لائن کا jsonl اختیار استعمال کریں۔',
  'files.refusal.backup': 'یہ Caesura کا بیک اپ ہے۔ دستاویزات میں جا کر ”بیک اپ بحال کریں“ چنیں۔',
  'files.refusal.archive':
    'یہ آرکائیو ہے یا docx کے سوا کوئی دفتری فائل۔ اسے کھول لیں، یا docx یا یونیکوڈ متن کی شکل میں محفوظ کریں۔',
  'files.reading': '{name} پڑھی جا رہی ہے…',
  'files.stopped':
    'فائل پڑھنے والا حصہ لوڈ نہیں ہو سکا، یا میموری کم پڑ گئی۔ کنکشن دیکھ کر دوبارہ کوشش کریں۔',
} satisfies typeof english;
