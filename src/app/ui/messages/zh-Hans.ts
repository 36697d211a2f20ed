import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default { 'ui.close': '关闭' } satisfies Translation<typeof english>;
