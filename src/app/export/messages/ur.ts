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
} satisfies Translation<typeof english>;
