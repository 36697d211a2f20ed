export default {
  'press.trim': 'Page size',
  'press.trim.a4': 'A4 (210 × 297 mm)',
  'press.trim.16k': '16開 (185 × 260 mm)',
  'press.trim.a5': 'A5 (148 × 210 mm)',
  'press.trim.large-32k': '大32開 (140 × 203 mm)',
  'press.trim.32k': '32開 (130 × 184 mm)',
  'press.contents': 'Table of contents',
  'press.index': 'Index of names and titles',
  'press.index.none': 'None',
  'press.index.strokes': 'By stroke count',
  'press.index.pinyin': 'By pinyin',
};
