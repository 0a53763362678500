import './difficulty.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { plural } from '../../ui/plural.ts';
import { useWatched } from '../../ui/watched.ts';
import { complain, type DraftHistory, sentence } from '../DraftHistory.ts';
import { Typed } from '../forms/Typed.tsx';
import type { Report, Sheet } from '../studio.ts';
import { HeatMap, LimitCurve } from './charts.tsx';
import { type Estimate, GAMES, interval, percent } from './Estimate.ts';
import { type BotName, replayOf } from './pool.ts';
import { Tuning } from './Tuning.tsx';
import { WhatIfs } from './WhatIfs.tsx';

const BOTS: BotName[] = ['casual', 'greedy', 'expert'];
const EARLY_ENDINGS = [
  ['stuck', 'run out of moves to make'],
  ['countdown', 'are lost to a countdown'],
  ['full', 'fill the bottle'],
] as const;

interface RateProps {
  bot: BotName;
  report: Report | undefined;
  isPlaying: boolean;
  isChosen: boolean;
  onChoose: () => void;
}

function Rate({ bot, report, isPlaying, isChosen, onChoose }: RateProps): JSX.Element {
  const [low, high] = [report?.win_rate_low ?? 0, report?.win_rate_high ?? 0];
  const idle = isPlaying ? 'playing…' : 'plays when chosen';
  return (
    <label
      class={`rate ${bot} ${isChosen ? 'chosen' : ''}`}
      data-bot={bot}
      data-games={report?.games ?? 0}
      data-wins={report?.wins}
    >
      <input class="cover" type="radio" name="bot" checked={isChosen} onClick={onChoose} />
      <b>{bot}</b>
      <span class="range">
        {report && <i style={{ left: `${low * 100}%`, right: `${100 - high * 100}%` }} />}
      </span>
      <b class="figure">{report ? percent(report.win_rate) : '–'}</b>
      <small>
        {report
          ? `${interval(report)}, ${report.games.toLocaleString('en')} ${plural(report.games, 'game')}`
          : idle}
      </small>
    </label>
  );
}

/** The losses that no limit would mend, and the limit that would mend the rest. */
function Endings({ report }: { report: Report }): JSX.Element {
  const { endings, games, early_loss_move: early, moves_to_win: needed } = report;
  const most = needed?.p90 ? `, and nine in ten within ${needed.p90}` : '';
  return (
    <>
      {EARLY_ENDINGS.filter(([ending]) => endings[ending] / games >= 0.005).map(([ending, words]) => (
        <p class="note early" key={ending}>
          {percent(endings[ending] / games)} of games {words}, typically on move {early?.p50}.
        </p>
      ))}
      {!!needed?.p50 && (
        <p class="note">
          With no limit, half of the games are won within {needed.p50} move{needed.p50 > 1 && 's'}
          {most}.
        </p>
      )}
    </>
  );
}

interface Props {
  draft: DraftHistory;
  sheet: Sheet;
  estimate: Estimate;
  onSeed: (seed: string) => void;
  onWatch: (replay: string) => void;
}

export function Difficulty({ draft, sheet, estimate, onSeed, onWatch }: Props): JSX.Element {
  useWatched(estimate);
  const { target_bot: targetBot } = draft.outline;
  const [picked, setChosen] = useState<BotName>();
  const chosen = picked ?? targetBot ?? 'casual';
  const bot = estimate.asked.has(chosen) ? chosen : 'casual';
  const report = estimate.reports[bot];
  const isBusy = [...estimate.asked].some((each) => estimate.reports[each]?.games !== GAMES[each]);
  const missed = report?.goals.filter((goal) => goal.missed > 0) ?? [];
  const watch = (game: number | null | undefined, label: string): JSX.Element => (
    <Button
      icon="film"
      disabled={typeof game !== 'number'}
      onClick={() =>
        replayOf(estimate.series(bot), game ?? 0, estimate.signal).then(
          onWatch,
          (error) => estimate.signal.aborted || complain(error),
        )
      }
    >
      {label}
    </Button>
  );
  return (
    <>
      <div class="rates" role="radiogroup" aria-label="Win rates" aria-busy={isBusy && !estimate.problem}>
        {(targetBot === 'random' ? [targetBot, ...BOTS] : BOTS).map((each) => (
          <Rate
            key={each}
            bot={each}
            report={estimate.reports[each]}
            isPlaying={estimate.asked.has(each) && !estimate.problem}
            isChosen={each === bot}
            onChoose={() => {
              setChosen(each);
              estimate.ask(each);
            }}
          />
        ))}
      </div>
      {estimate.problem && <p role="alert">{sentence(estimate.problem)}</p>}
      <Tuning draft={draft} estimate={estimate} bot={targetBot ?? bot} />
      {report && <Endings report={report} />}
      <WhatIfs draft={draft} estimate={estimate} bot={bot} />
      <h3>Win rate by move limit</h3>
      <LimitCurve reports={estimate.reports} bot={bot} />
      <div class="row">
        {watch(report?.winning_game, 'Watch a win')}
        {watch(report?.losing_game, 'A loss')}
      </div>
      {report && (missed.length > 0 || report.uncleared.length > 0) && <h3>Left uncleared</h3>}
      {report && report.uncleared.length > 0 && <HeatMap sheet={sheet} shares={report.uncleared} />}
      {report &&
        missed.map(({ goal, missed, mean_left }) => (
          <p class="note" key={goal}>
            {percent(missed / report.games)} of games miss the {goal} goal, by {Math.round(mean_left)} on
            average.
          </p>
        ))}
      <div class="tuning last">
        <Typed label="Bots’ seed" value={estimate.seed} isNumber onChange={(seed) => onSeed(seed || '0')} />
        <p class="note">A bot’s win rate is not a person’s.</p>
      </div>
    </>
  );
}

/** The win rates in a few words, for where the whole panel is out of sight. */
export function Glance({ estimate }: { estimate: Estimate }): JSX.Element {
  useWatched(estimate);
  const rate = (bot: BotName): string => {
    const report = estimate.reports[bot];
    return report ? percent(report.win_rate) : '–';
  };
  return (
    <p class="glance">
      casual <b>{rate('casual')}</b> greedy <b>{rate('greedy')}</b>
    </p>
  );
}
