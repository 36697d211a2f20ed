import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'editor.label': '正文',
  'editor.welcome': '粘贴文言文或乌尔都文',
  'editor.promise': '标点自动出现。原文不会被改动，也不会离开这台设备。',
  'editor.example.lzh': '试用文言文示例',
  'editor.example.ur': '试用乌尔都文示例',
} satisfies Translation<typeof english>;
