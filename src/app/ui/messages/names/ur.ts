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
  'names.about':
    'یہاں کی گئی تبدیلی پورے متن پر لاگو ہوتی ہے۔ کسی نام کو چھوٹا یا بڑا کرنے یا اس کی جگہیں دیکھنے کے لیے اسے دبائیں۔',
  'names.seek': 'نام تلاش کریں',
  'names.all': 'سب ({count, number})',
  'names.resize': 'اسے یہ کر دیں',
  'names.places': 'اس کی جگہیں',
  'names.kindOf': '{name} کی قسم',
  'names.remove': '{name} کا نشان ہر جگہ سے ہٹائیں',
  'names.fixed':
    '{name} کے گرد 《 》 اصل متن کے ہیں، اس لیے اسے نہیں بدلا گیا۔ بدلنے کے لیے متن میں ترمیم کریں۔',
  'names.aliases': 'اشاریے میں اس کے تحت',
  'names.readings': 'پن ین',
} satisfies typeof english;
