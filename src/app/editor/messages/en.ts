export default {
  'editor.label': 'Text',
  'editor.welcome': 'Paste Classical Chinese or Urdu',
  'editor.promise':
    'The marks appear by themselves. Your text is never changed, and never leaves this device.',
  'editor.example.lzh': 'Try a Chinese example',
  'editor.example.ur': 'Try an Urdu example',
};
