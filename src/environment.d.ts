// What webpack.config.js supplies.

/** The game's public address, from RANDIO_URL at build time, or the empty string. */
declare const PUBLIC_ADDRESS: string;

/** The script that `worker.ts` begins, as a function. Its text is all that a Worker needs. */
declare const randioRules: () => void;

declare module '*.css' {
  const text: string;
  export default text;
}

declare module '*.woff2' {
  const dataUrl: string;
  export default dataUrl;
}
