/** A file that ships in the package, in base 64. */
declare module 'asset:*' {
  const base64: string;
  export default base64;
}
