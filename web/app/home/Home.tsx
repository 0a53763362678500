import type { JSX } from 'preact';
import { ENTRIES } from './entries.tsx';

export default function Home(): JSX.Element {
  return (
    <main class="screen">
      <h1>Tilefall</h1>
      <a class="button primary" href="#/play/gems">
        Play
      </a>
      {ENTRIES.map(({ address, title }) => (
        <a key={address} class="button plain" href={address}>
          {title}
        </a>
      ))}
    </main>
  );
}
