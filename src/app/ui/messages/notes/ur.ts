import type english from './en.ts';

export default {
  'notes.one.lzh': 'نوٹ',
  'notes.one.ur': 'تبصرہ',
  'notes.add.lzh': 'نوٹ لکھیں',
  'notes.add.ur': 'تبصرہ لکھیں',
  'notes.delete.lzh': 'یہ نوٹ حذف کریں',
  'notes.delete.ur': 'یہ تبصرہ حذف کریں',
  'notes.all.lzh': 'تمام نوٹ ({count, number})',
  'notes.all.ur': 'تمام تبصرے ({count, number})',
  'notes.point': 'الفاظ کے درمیان',
  'notes.more': 'مزید دکھائیں',
  'shell.key.note': 'نوٹ یا تبصرہ لکھیں',
  'shell.legend.noted': 'آپ کا نوٹ یا تبصرہ',
} satisfies typeof english;
