const FILES = import.meta.glob<string>('../../levels/*.toml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The text of a built-in level, such as `classic`. */
export function builtInLevel(name: string): string {
  const text = FILES[`../../levels/${name}.toml`];
  if (text === undefined) throw new Error(`There is no built-in level named “${name}”.`);
  return text;
}
