export default {
  'inspector.names': 'Names and titles',
  'inspector.names.none': 'None is marked in this text.',
  'inspector.names.download': 'Save the list as CSV',
  'inspector.names.person': 'Person',
  'inspector.names.place': 'Place',
  'inspector.names.other': 'Other',
  'inspector.names.title': 'Title',
  'inspector.names.head.text': 'Name',
  'inspector.names.head.kind': 'Kind',
  'inspector.names.head.count': 'Count',
  'inspector.names.head.pages': 'Pages',
};
