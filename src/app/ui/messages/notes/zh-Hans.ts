import type english from './en.ts';

export default {
  'notes.one.lzh': '按语',
  'notes.one.ur': '批注',
  'notes.add.lzh': '加按语',
  'notes.add.ur': '加批注',
  'notes.delete.lzh': '删除这条按语',
  'notes.delete.ur': '删除这条批注',
  'notes.all.lzh': '全部按语（{count, number}）',
  'notes.all.ur': '全部批注（{count, number}）',
  'notes.point': '字词之间',
  'notes.more': '显示更多',
  'shell.key.note': '加按语或批注',
  'shell.legend.noted': '你的按语或批注',
} satisfies typeof english;
