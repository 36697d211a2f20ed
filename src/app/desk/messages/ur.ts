import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'desk.tooLong': 'اس سے متن پچاس لاکھ حروف سے بڑھ جاتا، اس لیے کچھ نہیں بدلا گیا۔ اسے حصوں میں بانٹ لیں۔',
} satisfies Translation<typeof english>;
