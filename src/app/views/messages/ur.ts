import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'views.columns': 'کالموں میں متن',
  'views.sentences': 'جملوں کی فہرست',
  'views.count': '{count, plural, one {# جملہ} other {# جملے}}',
  'views.waiting': 'پورا متن مکمل ہونے پر فہرست نظر آئے گی۔',
  'views.showSentence': 'جملہ {number} متن میں دکھائیں',
  'views.copy': 'فہرست نقل کریں',
  'views.copied': 'نقل ہو گئی، ہر سطر میں ایک جملہ۔',
  'views.notCopied': 'براؤزر نے نقل کی اجازت نہیں دی۔ فہرست ڈاؤن لوڈ کر لیں۔',
} satisfies Translation<typeof english>;
