import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'editor.label': '正文',
  'editor.welcome': '貼上文言文或烏爾都文',
  'editor.promise': '標點自動出現。原文不會被改動，也不會離開這部裝置。',
  'editor.example.lzh': '試用文言文範例',
  'editor.example.ur': '試用烏爾都文範例',
} satisfies Translation<typeof english>;
