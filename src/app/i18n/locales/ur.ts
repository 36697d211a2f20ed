export default import.meta.glob<Record<string, string>>('../../*/messages/ur.ts', {
  eager: true,
  import: 'default',
});
