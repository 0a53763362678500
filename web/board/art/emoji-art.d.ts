declare module 'virtual:emoji-art' {
  /** For each set, the inside of eight SVG pictures. */
  const art: Record<string, string[]>;
  export default art;
}
