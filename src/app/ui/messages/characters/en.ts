export default {
  'characters.title': 'Missing characters',
  'characters.button': 'Characters',
  'characters.unfilled': '{count, plural, one {# missing character} other {# missing characters}}',
  'characters.missing.explained':
    'Give each character once, and it is read so wherever it stands. Your source is not changed.',
  'characters.readAs': 'Read {code} as',
  'characters.oneOnly': 'Give one character, or its parts as in ⿰木目.',
  'characters.times': '{count, plural, =0 {not in this text} one {once} other {# times}}',
  'characters.morePlaces': 'More places',
  'characters.moreRows': 'Show more ({count, number} left)',
  'characters.given': 'Codes that are already known ({count, number})',
  'characters.given.explained':
    'These come from Kanripo’s or CBETA’s table, or from the file itself. Type another character to overrule one.',
  'characters.normalise': 'Use the usual forms of old characters, such as 第 for 苐',
  'characters.oldForms': 'Old forms in this text ({count, number})',
  'characters.oldForms.explained':
    'What you type here is always used. To keep an old form, type the form itself.',
  'characters.pair.form': 'Old form',
  'characters.pair.usual': 'Usual form',
  'characters.pair.add': 'Add',
  'characters.undrawn':
    'Caesura’s fonts lack these characters. They show as boxes unless the device has a font for them.',
};
