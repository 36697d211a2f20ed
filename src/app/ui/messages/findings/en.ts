import { REASONS } from '../../../../text/reasons.ts';

export default {
  ...REASONS,
  'inspector.kind.missing-terminator': 'Missing terminator',
  'inspector.kind.mid-sentence-terminator': 'Terminator in mid-sentence',
  'inspector.kind.wrong-terminator': 'Question or statement',
  'inspector.kind.latin-mark': 'Latin mark',
  'inspector.kind.spacing': 'Spacing',
  'inspector.kind.doubled-mark': 'Doubled mark',
  'inspector.kind.missing-comma': 'Missing comma',
  'inspector.kind.stray-comma': 'Stray comma',
  'inspector.kind.comma-for-stop': 'Comma for a full stop',
  'inspector.kind.unclosed-pair': 'Quotation or bracket left open',
  'inspector.kind.letter': 'Arabic letter',
  'inspector.kind.quotes': 'Quotation marks',
  'inspector.kind.digits': 'Digits',
  'inspector.kind.colon': 'Colon after کہ',
  'inspector.kind.spelling': 'Spelling',
  'inspector.spelling.use': 'Use {spelling} throughout',
  'inspector.spelling.both': 'Keep both',
  'inspector.houseWords': 'Preferred spellings',
  'inspector.houseWords.explained':
    'One a line. Caesura knows a word’s usual variants. For any other, write the wrong spelling, then >, then the right one.',
  'inspector.houseWords.unread': 'Line {line} is not used, because it is not a spelling.',
  'inspector.houseWords.contrary':
    'Line {line} is not used, because it gives a second spelling for one word.',
  'inspector.houseWords.unheaded':
    'Line {line} is not used, because it does not say which spelling is right. Give one a line, or write the wrong one, then >, then the right one.',
  'inspector.tidy': 'Tidy',
  'inspector.routine': '{count, plural, one {# routine fix} other {# routine fixes}}',
  'inspector.houseStyle': 'House style',
  'inspector.houseStyle.explained': 'For all your Urdu documents. Tidy applies what you choose here.',
  'inspector.houseStyle.unset': 'As most of the document has it',
  'inspector.kind.missing-break': 'Missing break',
  'inspector.kind.spurious-break': 'Needless break',
  'inspector.kind.wrong-mark': 'Wrong mark',
  'inspector.kind.old-mark': 'Old-style mark',
};
