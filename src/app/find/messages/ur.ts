import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'find.lookFor': 'کیا ڈھونڈنا ہے',
  'find.find': 'تلاش',
  'find.go-to': 'مقام',
  'find.close': 'تلاش بند کریں',
  'find.ignores': 'علامتیں اور اعراب نظر انداز ہوتے ہیں',
  'find.count': '{total, number} میں سے {current, number}',
  'find.none': 'نہیں ملا',
  'find.previous': 'پچھلا نتیجہ',
  'find.next': 'اگلا نتیجہ',
  'find.landmarks': 'جلد، صفحہ یا سطر، مثلاً 12',
  'find.noLandmarks': 'اس متن میں جلد، صفحے یا سطر کا کوئی نشان نہیں۔',
  'find.juan': 'جلد',
  'find.page': 'صفحہ',
  'find.line': 'سطر',
} satisfies Translation<typeof english>;
