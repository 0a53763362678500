import type { JSX } from 'preact';
import { RateLines } from '../bots/charts.tsx';
import { percent } from '../bots/Estimate.ts';
import type { BotName } from '../bots/pool.ts';
import { GAMES, type Measured } from './measures.ts';

export interface Plotted {
  name: string;
  measured?: Measured;
  target?: number;
  targetBot: BotName;
}

/** The line is always the casual bot's, so that levels can be compared. A target is set beside its own bot's rate. */
export function Curve({ levels }: { levels: Plotted[] }): JSX.Element {
  const width = Math.min(innerWidth, 1150) - 58;
  const plot = { left: 36, right: width - 4, top: 8, bottom: 120 };
  const x = (index: number): number => plot.left + ((index + 0.5) / levels.length) * (plot.right - plot.left);
  const y = (rate: number): number => plot.bottom - rate * (plot.bottom - plot.top);
  const line = levels.flatMap(({ measured }, index) =>
    measured?.rates.casual === undefined ? [] : `${x(index)},${y(measured.rates.casual)}`,
  );
  const every = Math.ceil((levels.length * 26) / width);
  const others = [...new Set(levels.map(({ targetBot }) => targetBot))].filter((bot) => bot !== 'casual');
  return (
    <section class="panel" aria-label="Difficulty curve">
      <h2>Difficulty curve</h2>
      <p class="note">
        The line is how often the casual bot wins each level, in {GAMES.casual} games.
        {levels.some(({ target }) => target !== undefined) && ' A ring is the level’s target.'}
        {others.length > 0 && ` A target for ${others.join(' or ')} has a square for that bot’s rate.`}
      </p>
      <svg
        class="chart casual"
        viewBox={`0 0 ${width} 138`}
        role="img"
        aria-label="Each level’s win rate, as listed below"
      >
        <RateLines plot={plot} />
        <polyline class="curve" points={line.join(' ')} />
        {levels.map(({ name, measured, target, targetBot }, index) => {
          const rates = Object.entries(measured?.rates ?? {});
          return (
            <g key={index}>
              <title>{`${name}: ${rates.map(([bot, rate]) => `${bot} ${percent(rate)}`).join(', ')}`}</title>
              {target !== undefined && (
                <circle class={`target ${targetBot}`} cx={x(index)} cy={y(target)} r={7} />
              )}
              {rates.map(([bot, rate]) => (
                <rect
                  key={bot}
                  class={`dot ${bot}`}
                  x={x(index) - 4}
                  y={y(rate) - 4}
                  width={8}
                  height={8}
                  rx={bot === 'casual' ? 4 : 1}
                />
              ))}
              <text x={x(index)} y={136} text-anchor="middle">
                {index % every === 0 && index + 1}
              </text>
            </g>
          );
        })}
      </svg>
    </section>
  );
}
