import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default { 'ui.close': 'بند کریں' } satisfies Translation<typeof english>;
