import type english from './en.ts';

export default {
  'inspector.names': 'نام اور عنوان',
  'inspector.names.none': 'اس متن میں کوئی نشان زد نہیں۔',
  'inspector.names.download': 'فہرست CSV میں محفوظ کریں',
  'inspector.names.person': 'شخص',
  'inspector.names.place': 'مقام',
  'inspector.names.other': 'دیگر',
  'inspector.names.title': 'عنوان',
  'inspector.names.head.text': 'نام',
  'inspector.names.head.kind': 'قسم',
  'inspector.names.head.count': 'تعداد',
  'inspector.names.head.pages': 'صفحات',
} satisfies typeof english;
