import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'editor.label': 'متن',
  'editor.welcome': 'کلاسیکی چینی یا اردو متن چسپاں کریں',
  'editor.promise': 'علامتیں خود ظاہر ہو جاتی ہیں۔ آپ کا متن نہ بدلا جاتا ہے، نہ اس آلے سے باہر جاتا ہے۔',
  'editor.example.lzh': 'چینی مثال آزمائیں',
  'editor.example.ur': 'اردو مثال آزمائیں',
} satisfies Translation<typeof english>;
