// The build of pngjs that needs nothing of Node has no types of its own.
declare module 'pngjs/browser.js' {
  export const PNG: { readonly sync: { read(bytes: Uint8Array): { readonly data: Uint8Array } } };
}
