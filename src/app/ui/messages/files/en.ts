export default {
  'files.open': 'Open',
  'files.drop': 'Drop files to open them',
  'files.title': '{count, plural, one {Open a file} other {Open # files}}',
  'files.confirm': '{count, plural, =0 {Open} one {Open} other {Open # documents}}',
  'files.added': '{count} documents were added. This is the first; the others are under Documents.',
  'files.batch': 'Without review:',
  'files.encoding': 'Encoding',
  'files.format': 'Format',
  'files.detect': 'Detect',
  'files.detected': '{name} (detected)',
  'files.format.plain': 'Plain text',
  'files.format.kanripo': 'Kanripo',
  'files.format.cbeta': 'CBETA text',
  'files.format.tei': 'TEI XML',
  'files.format.xml': 'Other XML',
  'files.format.markdown': 'Markdown',
  'files.format.wikitext': 'Wikitext',
  'files.format.word': 'Word',
  'files.format.tagged': 'Tagged Urdu',
  'files.wrapped': 'Wrapped text',
  'files.hardWrap': 'A full line runs on into the next',
  'files.angleBrackets': '〈 〉 hold',
  'files.notes': 'Notes',
  'files.titles': 'Titles',
  'files.wordExplained':
    'This is the text of a Word file: # shows a heading, • a list item, | a table cell, ｟ ｠ small type and [^1] a footnote. Download it as Word to get the file back with its formatting.',
  'files.cannotOpen': '{name} cannot be opened. {reason}',
  'files.unreadable': 'It could not be read. If it is a folder, choose the files inside it.',
  'files.refusal.too-long': 'It holds more than 5 million characters. Split it into parts.',
  'files.refusal.too-large': 'It is larger than 100 MB. Split it into parts.',
  'files.refusal.unpacks-too-large':
    'It unpacks to more than 100 MB. Remove its pictures or split it into parts.',
  'files.refusal.too-deep': 'Its XML is nested more than 200 deep.',
  'files.refusal.damaged-xml': 'Its XML is damaged. Repair it, or read it as plain text.',
  'files.refusal.damaged-word':
    'It is a damaged Word or zip file. Open it in Word and save it again as .docx.',
  'files.refusal.wrong-encoding': 'It is damaged, or not in this encoding. Choose another encoding.',
  'files.refusal.unknown-encoding':
    'It is damaged, or in an encoding that cannot be guessed. Choose its encoding, or save it as UTF-8.',
  'files.refusal.binary':
    'It is a binary file, not text. If it is UTF-16 with no byte order mark, choose its encoding.',
  'files.refusal.pdf':
    'It is a PDF. Copy its text out of a PDF reader, or run OCR on it, and paste that here.',
  'files.refusal.inpage':
    'It is an InPage file. Export it from InPage 3 as Unicode text, or use an InPage to Unicode converter.',
  'files.refusal.doc':
    'It is an old or password-protected Word file (.doc). Open it in Word and save it as .docx with no password.',
  'files.refusal.rtf': 'It is an RTF file. Open it in a word processor and save it as .docx or Unicode text.',
  'files.refusal.html': 'It is a web page. Open it in a browser, then copy and paste its text.',
  'files.refusal.image': 'It is an image. Run OCR on it and paste the text here.',
  'files.refusal.too-many-paragraphs':
    'It has more than 200,000 paragraphs, or more than 500,000 stretches of formatting. Split it into parts.',
  'files.refusal.table':
    'It is a table, such as CSV or TSV, which marks would break. Paste its text here, or use the command line’s --jsonl.',
  'files.refusal.json':
    'It is JSON, which marks would break. Paste its text here, or use the command line’s --jsonl.',
  'files.refusal.subtitles':
    'It is a subtitle file, which marks would break. Paste its text here, or use the command line’s --jsonl.',
  'files.refusal.gettext':
    'It is a gettext translation file, which marks would break. Paste its text here, or use the command line’s --jsonl.',
  'files.refusal.code':
    'It is program code or settings, which marks would break. Paste its text here, or use the command line’s --jsonl.',
  'files.refusal.backup': 'It is a Caesura backup. Choose Documents, then Restore a backup.',
  'files.refusal.archive':
    'It is an archive or an office file other than .docx. Unpack it, or save it as .docx or Unicode text.',
  'files.reading': 'Reading {name}…',
  'files.stopped':
    'The reader could not be loaded, or ran out of memory. Check your connection, and try again.',
};
