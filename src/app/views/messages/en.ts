export default {
  'views.columns': 'Text in columns',
  'views.sentences': 'Sentence list',
  'views.count': '{count, plural, one {# sentence} other {# sentences}}',
  'views.waiting': 'The list appears when the whole text is done.',
  'views.showSentence': 'Show sentence {number} in the text',
  'views.copy': 'Copy the list',
  'views.copied': 'Copied, one sentence a line.',
  'views.notCopied': 'The browser did not allow copying. Download the list instead.',
};
