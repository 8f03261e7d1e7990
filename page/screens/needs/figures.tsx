// The classes by topic, and attendance by week. The program has worked out every figure and point.

import type { JSX } from "preact";

import type { Chart, TopicTable } from "../../api/types";
import { say } from "../../ui/words";

export function TopicGrid({ table: { topics, rows } }: { table: TopicTable }): JSX.Element {
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label={say("term-by-topic")}>
      <table class="topics">
        <thead>
          <tr>
            <th scope="col">{say("column-class")}</th>
            {topics.map((topic) => (
              <th key={topic} scope="col">
                {topic}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.class}>
              <th scope="row">{row.class}</th>
              {row.cells.map((cell, at) => (
                <td key={at} class={cell?.[1]}>
                  {cell && `${cell[0]}%`}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function WeekChart({ chart: { size, scale, ticks, lines, weeks } }: { chart: Chart }): JSX.Element {
  const [width, height] = size;
  const line = (points: [number, number][], at: number): JSX.Element => (
    <g key={at} class={at ? "before" : undefined}>
      <polyline points={points.join(" ")} />
      {points.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r={2} />
      ))}
    </g>
  );
  return (
    <>
      <svg class="trend" viewBox={`-32 -8 ${width + 48} ${height + 28}`} role="img" aria-label={say("term-by-week")}>
        {scale.map(([y, percent]) => (
          <g key={percent}>
            <path d={`M0 ${y}h${width}`} />
            <text x={-5} y={y + 3} text-anchor="end">
              {percent}%
            </text>
          </g>
        ))}
        {ticks.map(([x, label]) => (
          <text key={x} x={x} y={height + 15} text-anchor="middle">
            {label}
          </text>
        ))}
        {lines.map(line)}
      </svg>
      {lines[1].length > 0 && <small>- - - {say("term-year-before")}</small>}
      <details>
        <summary>{say("column-figures")}</summary>
        <ul class="children">
          {weeks.map(([monday, share, before]) => (
            <li key={monday}>{`${monday}: ${share}${before ? ` (${before})` : ""}`}</li>
          ))}
        </ul>
      </details>
    </>
  );
}
