export default {
  'desk.too-long':
    'That would make the text longer than 5 million characters, so nothing was changed. Split it into parts.',
  'desk.reviewing': 'You are reviewing, so the text is closed to typing. Press Esc to edit it.',
  'desk.too-many-signs':
    'That text has over 100 vowel signs or accents on one letter, so nothing was changed.',
  'desk.pinned': 'You have already decided the next gap. Unpin it to move the break there.',
  'desk.markup': 'That would break the XML, so nothing was changed. To remove an element, select all of it.',
};
