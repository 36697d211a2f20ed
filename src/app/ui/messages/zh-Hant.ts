export default Object.assign(
  {},
  ...Object.values(import.meta.glob('./*/zh-Hant.ts', { eager: true, import: 'default' })),
);
