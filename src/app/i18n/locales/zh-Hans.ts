export default import.meta.glob<Record<string, string>>('../../*/messages/zh-Hans.ts', {
  eager: true,
  import: 'default',
});
