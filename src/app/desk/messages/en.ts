export default {
  'desk.tooLong':
    'That would make the text longer than 5 million characters, so nothing was changed. Split it into parts.',
};
