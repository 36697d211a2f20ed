import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'desk.too-long': 'اس سے متن پچاس لاکھ حروف سے بڑھ جاتا، اس لیے کچھ نہیں بدلا گیا۔ اسے حصوں میں بانٹ لیں۔',
  'desk.reviewing': 'جائزے کے دوران متن میں لکھا نہیں جا سکتا۔ ترمیم کے لیے Esc دبائیں۔',
  'desk.too-many-signs': 'اس متن میں ایک حرف پر سو سے زیادہ اعراب ہیں، اس لیے کچھ نہیں بدلا گیا۔',
  'desk.pinned': 'اگلی جگہ کا فیصلہ آپ کر چکے ہیں۔ وقفہ وہاں لے جانے کے لیے پہلے وہ فیصلہ واپس لیں۔',
  'desk.markup': 'اس سے XML ٹوٹ جاتا، اس لیے کچھ نہیں بدلا گیا۔ کوئی عنصر ہٹانا ہو تو اسے پورا منتخب کریں۔',
} satisfies Translation<typeof english>;
