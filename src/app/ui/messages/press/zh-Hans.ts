import type english from './en.ts';

export default {
  'press.trim': '开本',
  'press.trim.a4': 'A4（210 × 297 毫米）',
  'press.trim.16k': '16开（185 × 260 毫米）',
  'press.trim.a5': 'A5（148 × 210 毫米）',
  'press.trim.large-32k': '大32开（140 × 203 毫米）',
  'press.trim.32k': '32开（130 × 184 毫米）',
  'press.editorNotes': '校勘记',
  'press.editorNotes.end': '置于各卷之后',
  'press.editorNotes.foot': '置于页末',
  'press.emendations': '标出（删字）与〔补字〕',
  'press.contents': '目录',
  'press.index': '人名、地名、书名索引',
  'press.index.none': '不编索引',
  'press.index.strokes': '按笔画',
  'press.index.pinyin': '按拼音',
} satisfies typeof english;
