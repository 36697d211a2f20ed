export default {
  'review.notTyping': 'You are reviewing, so the text is closed to typing. Press Esc to edit it.',
};
