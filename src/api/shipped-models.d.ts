/** Written by scripts/package/build-page-library.ts. */
declare module 'virtual:shipped-models' {
  const addresses: import('../engine/worker/model-files.ts').ModelAddresses;
  export default addresses;
}
