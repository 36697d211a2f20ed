import type english from './en.ts';

export default {
  'notes.one.lzh': '按語',
  'notes.one.ur': '批註',
  'notes.add.lzh': '加按語',
  'notes.add.ur': '加批註',
  'notes.delete.lzh': '刪除這條按語',
  'notes.delete.ur': '刪除這條批註',
  'notes.all.lzh': '全部按語（{count, number}）',
  'notes.all.ur': '全部批註（{count, number}）',
  'notes.point': '字詞之間',
  'notes.more': '顯示更多',
  'shell.key.note': '加按語或批註',
  'shell.legend.noted': '你的按語或批註',
} satisfies typeof english;
