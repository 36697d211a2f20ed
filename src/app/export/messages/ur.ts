import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'export.copy': 'نقل کریں',
  'export.download': 'ڈاؤن لوڈ',
  'export.copyAs': 'نقل کریں: {name}',
  'export.as.same': 'وہی فائلیں، علامات کے ساتھ',
  'export.as.text': 'علامات کے ساتھ متن',
  'export.as.sentences': 'ہر سطر میں ایک جملہ',
  'export.as.json': 'JSON، اعتماد کے ساتھ',
  'export.as.conllu': 'CoNLL-U',
  'export.as.tei': 'TEI، pc عناصر کے ساتھ',
  'export.as.docx': 'Word',
  'export.as.docx-tracked': 'Word، نشان زدہ تبدیلیوں کے ساتھ',
  'export.explained.lzh': 'علامات اسی انداز میں لکھی جاتی ہیں جو آپ کو نظر آ رہا ہے: جدید یا 句讀۔',
  'export.explained.ur': 'صرف وہی اصلاحات لکھی جاتی ہیں جو آپ نے قبول کی ہیں۔',
  'export.waiting': 'پہلے علامات مکمل کی جا رہی ہیں…',
  'export.copied': 'نقل ہو گیا۔',
  'export.notCopied': 'براؤزر نے نقل کرنے کی اجازت نہیں دی۔ دوبارہ کوشش کریں یا متن ڈاؤن لوڈ کر لیں۔',
  'export.unmarked': 'متن نئی علامات کے بغیر لیا گیا ہے۔ {reason}',
  'export.failed': '{name} نہیں لکھی جا سکی۔ {reason}',
  'export.unwritable': 'فائل نہیں بن سکی۔ کسی اور شکل میں ڈاؤن لوڈ کر کے دیکھیں۔',
  'export.downloadAll': 'سب ڈاؤن لوڈ کریں',
  'export.downloadSome': '{count} ڈاؤن لوڈ کریں',
  'export.summary':
    '{fixed, plural, =0 {} other {یقینی اصلاحات جو کر دی گئیں: #۔ }}{left, plural, =0 {} other {آپ کے فیصلے کے منتظر مقامات: #۔ زپ میں {name} دیکھیں۔}}',
  'export.passedOver.ur':
    'اردو کے {count} پیراگراف نہیں جانچے گئے، کیونکہ دستاویز ایک ہی زبان میں پڑھی جاتی ہے۔',
  'export.passedOver.lzh':
    'چینی کے {count} پیراگراف پر علامات نہیں لگیں، کیونکہ دستاویز ایک ہی زبان میں پڑھی جاتی ہے۔',
  'export.unfinished': 'پرنٹ کے وقت علامات مکمل نہیں ہوئی تھیں۔',
} satisfies Translation<typeof english>;
