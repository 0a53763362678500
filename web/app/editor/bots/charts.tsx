import type { JSX } from 'preact';
import { cellName, isShape } from '../../../board/index.ts';
import type { Report, Sheet } from '../studio.ts';
import { percent } from './Estimate.ts';
import type { BotName } from './pool.ts';

const PLOT = { left: 36, right: 276, top: 8, bottom: 104 };

export function RateLines({ plot }: { plot: typeof PLOT }): JSX.Element {
  const lines = [0, 0.5, 1].map((rate) => {
    const y = plot.bottom - rate * (plot.bottom - plot.top);
    return (
      <g key={rate}>
        <path class="rule" d={`M${plot.left} ${y}H${plot.right}`} />
        <text x={plot.left - 5} y={y + 4} text-anchor="end">
          {percent(rate)}
        </text>
      </g>
    );
  });
  return <>{lines}</>;
}

interface CurveProps {
  reports: Partial<Record<BotName, Report>>;
  bot: BotName;
}

/** Win rate against move limit, for every bot that has played. */
export function LimitCurve({ reports, bot }: CurveProps): JSX.Element {
  const curves = Object.entries(reports);
  const last = Math.max(1, ...curves.map(([, report]) => report.win_rate_by_limit.length - 1));
  const x = (moves: number): number => PLOT.left + (moves / last) * (PLOT.right - PLOT.left);
  const y = (rate: number): number => PLOT.bottom - rate * (PLOT.bottom - PLOT.top);
  const step = [1, 2, 5, 10, 20, 50, 100, 200].find((size) => last / size <= 7) ?? Math.ceil(last / 5);
  const ticks = curves.length ? Array.from({ length: last / step + 1 }, (_, nth) => nth * step) : [];
  const chosen = reports[bot];
  const limit = chosen?.move_limit ?? Number.POSITIVE_INFINITY;
  const spoken = ticks.slice(1).map((moves) => {
    const curve = chosen?.win_rate_by_limit ?? [];
    return `${percent(curve[moves] ?? curve.at(-1) ?? 0)} with ${moves} moves`;
  });
  return (
    <svg class="chart" viewBox="0 0 286 122" role="img" aria-label={`${bot} wins ${spoken.join(', ')}`}>
      <RateLines plot={PLOT} />
      {ticks.map((moves) => (
        <text key={moves} x={x(moves)} y={119} text-anchor="middle">
          {moves}
        </text>
      ))}
      {limit <= last && <path class="limit" d={`M${x(limit)} ${PLOT.top}V${PLOT.bottom}`} />}
      {curves.map(([name, report]) => (
        <polyline
          key={name}
          class={`curve ${name} ${name === bot ? '' : 'faint'}`}
          points={report.win_rate_by_limit.map((rate, moves) => `${x(moves)},${y(rate)}`).join(' ')}
        />
      ))}
      {chosen && limit <= last && <circle class={`dot ${bot}`} cx={x(limit)} cy={y(chosen.win_rate)} r={4} />}
    </svg>
  );
}

/** How often each cell still held something to clear when a game ended. */
export function HeatMap({ sheet, shares }: { sheet: Sheet; shares: number[][] }): JSX.Element {
  const cells = sheet.drawing.board.flatMap((row, y) =>
    row.flatMap((token, x) => (isShape(token, 'hole') ? [] : [{ x, y, share: shares[y]?.[x] ?? 0 }])),
  );
  const worst = cells.reduce((most, cell) => (cell.share > most.share ? cell : most), {
    x: 0,
    y: 0,
    share: 0,
  });
  const words = worst.share
    ? `Most often ${cellName(worst.x, worst.y)}, in ${percent(worst.share)} of games.`
    : 'Nothing so far.';
  return (
    <div class="heat">
      <svg
        viewBox={`0 0 ${sheet.drawing.board[0]?.length} ${sheet.drawing.board.length}`}
        role="img"
        aria-label="Heat map"
      >
        {cells.map(({ x, y, share }) => (
          <g key={cellName(x, y)} transform={`translate(${x} ${y})`}>
            <title>{`${cellName(x, y)}: ${percent(share)}`}</title>
            <rect width={0.92} height={0.92} rx={0.16} />
            {share > 0 && (
              <rect class="hot" width={0.92} height={0.92} rx={0.16} opacity={share / worst.share} />
            )}
          </g>
        ))}
      </svg>
      <p class="note">{words}</p>
    </div>
  );
}
