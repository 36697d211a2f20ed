import type english from './en.ts';

export default {
  'press.trim': '開本',
  'press.trim.a4': 'A4（210 × 297 毫米）',
  'press.trim.16k': '16開（185 × 260 毫米）',
  'press.trim.a5': 'A5（148 × 210 毫米）',
  'press.trim.large-32k': '大32開（140 × 203 毫米）',
  'press.trim.32k': '32開（130 × 184 毫米）',
  'press.editorNotes': '校勘記',
  'press.editorNotes.end': '置於各卷之後',
  'press.editorNotes.foot': '置於頁末',
  'press.emendations': '標出（刪字）與〔補字〕',
  'press.contents': '目錄',
  'press.index': '人名、地名、書名索引',
  'press.index.none': '不編索引',
  'press.index.strokes': '按筆畫',
  'press.index.pinyin': '按拼音',
} satisfies typeof english;
