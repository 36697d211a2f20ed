import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'review.notTyping': 'جائزے کے دوران متن میں لکھا نہیں جا سکتا۔ ترمیم کے لیے Esc دبائیں۔',
} satisfies Translation<typeof english>;
