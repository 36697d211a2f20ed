export default Object.assign(
  {},
  ...Object.values(import.meta.glob('./*/ur.ts', { eager: true, import: 'default' })),
);
