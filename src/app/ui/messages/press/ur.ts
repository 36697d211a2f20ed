import type english from './en.ts';

export default {
  'press.trim': 'صفحے کا سائز',
  'press.trim.a4': '\u2066A4 (210 × 297 mm)\u2069',
  'press.trim.16k': '\u206616開 (185 × 260 mm)\u2069',
  'press.trim.a5': '\u2066A5 (148 × 210 mm)\u2069',
  'press.trim.large-32k': '\u2066大32開 (140 × 203 mm)\u2069',
  'press.trim.32k': '\u206632開 (130 × 184 mm)\u2069',
  'press.editorNotes': 'آپ کے حواشی',
  'press.editorNotes.end': 'ہر جلد کے بعد',
  'press.editorNotes.foot': 'صفحے کے نیچے',
  'press.emendations': 'حذف شدہ اور بڑھائے گئے الفاظ قوسین میں دکھائیں',
  'press.contents': 'فہرستِ مضامین',
  'press.index': 'ناموں اور کتابوں کا اشاریہ',
  'press.index.none': 'کوئی نہیں',
  'press.index.strokes': 'لکیروں کی تعداد کے مطابق',
  'press.index.pinyin': 'پن ین کے مطابق',
} satisfies typeof english;
