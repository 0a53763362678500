// What Home offers only to a player who has been here before. A newcomer does not download it.
import '../../board/art/allArt.ts';
import type { JSX } from 'preact';
import { KeepAdvice } from '../storage/KeepAdvice.tsx';
import { DailyCard, JourneyCard } from './cards.tsx';

export { nextLevel } from '../journey/next.ts';

export function WhatIsNext(): JSX.Element {
  return (
    <>
      <nav class="cards" aria-label="What is next">
        <JourneyCard />
        <DailyCard />
      </nav>
      <KeepAdvice />
    </>
  );
}
