import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'offline.caching': 'آف لائن استعمال کی تیاری: {share, number, percent}',
  'offline.ready': 'آف لائن تیار',
  'offline.incomplete': 'کنکشن درکار ہے',
  'offline.install': 'انسٹال کریں',
  'offline.update': 'Caesura کا نیا ورژن تیار ہے۔',
  'offline.updateNow': 'محفوظ کر کے اپ ڈیٹ کریں',
  'offline.updateUnsaved':
    'آپ کا کام محفوظ نہیں ہو سکا، اس لیے اپ ڈیٹ نہیں کیا گیا۔ پہلے بیک اپ ڈاؤن لوڈ کریں۔',
} satisfies Translation<typeof english>;
