export default import.meta.glob<Record<string, string>>('../../*/messages/zh-Hant.ts', {
  eager: true,
  import: 'default',
});
