/*! Emoji art: Fluent Emoji, copyright Microsoft Corporation, MIT licence. https://github.com/microsoft/fluentui-emoji */
import art from 'virtual:emoji-art';

/** A set's eight pictures, in the order of the colours. */
export function emojiAddresses(set: string): string[] {
  if (!Object.hasOwn(art, set)) {
    throw new Error(`There is no emoji set "${set}". The sets are ${Object.keys(art).join(', ')}.`);
  }
  const open = '<svg xmlns="http://www.w3.org/2000/svg" width="320" height="320" viewBox="0 0 32 32">';
  return (art[set] ?? []).map((body) => `data:image/svg+xml,${encodeURIComponent(`${open}${body}</svg>`)}`);
}
