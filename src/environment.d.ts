// What webpack.config.js supplies.

/** The game's public address, from RANDIO_URL at build time, or the empty string. */
declare const PUBLIC_ADDRESS: string;

/** The built Worker, as text. */
declare module 'worker-script' {
  const source: string;
  export default source;
}

declare module '*.css' {
  const text: string;
  export default text;
}

declare module '*.woff2' {
  const dataUrl: string;
  export default dataUrl;
}
