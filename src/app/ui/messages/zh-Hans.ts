export default Object.assign(
  {},
  ...Object.values(import.meta.glob('./*/zh-Hans.ts', { eager: true, import: 'default' })),
);
