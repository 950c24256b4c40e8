import type { ReactNode } from 'react';
import type { Product } from '../../core/products/products';

const sheet = { fill: 'var(--surface)', stroke: 'var(--border)' };
const accent = { fill: 'var(--accent)' };
const tint = { fill: 'var(--accent)', opacity: 0.22 };
const line = { fill: 'var(--border)' };
const wire = { fill: 'none', stroke: 'var(--accent)', strokeWidth: 1.5, strokeDasharray: '3 4' };
const rows = [14, 80, 146];

const sources = { code: <CodeWindow />, statement: <Statement />, card: <PaymentCard /> };

/** One source, wired to the three things that it feeds. */
export function ProductArt({
  art,
  className,
}: {
  art: Product['art'];
  className?: string;
}): ReactNode {
  return (
    <svg className={className} viewBox="0 0 380 212" aria-hidden="true" data-chrome="">
      <path d="M150 106c40 0 30-66 70-66M150 106h70M150 106c40 0 30 66 70 66" {...wire} />
      {sources[art]}
      {rows.map((y, index) => (
        <g key={y} transform={`translate(220 ${y})`}>
          <rect width="158" height="52" rx="11" {...sheet} />
          <rect x="12" y="12" width="28" height="28" rx={art === 'card' ? 14 : 8} {...tint} />
          <path
            d="m20.5 26.5 4 4 7-8.5"
            {...wire}
            strokeWidth="2"
            strokeDasharray="none"
            strokeLinecap="round"
          />
          <rect
            x="50"
            y="16"
            width={[64, 84, 52][index]}
            height="7"
            rx="3.5"
            fill="var(--text-muted)"
            opacity="0.6"
          />
          <rect x="50" y="30" width={[92, 58, 78][index]} height="6" rx="3" {...line} />
        </g>
      ))}
    </svg>
  );
}

function CodeWindow(): ReactNode {
  return (
    <g transform="translate(2 44)" strokeLinecap="round" strokeLinejoin="round">
      <rect width="150" height="124" rx="13" {...sheet} />
      <path d="M0 28h150" stroke="var(--border)" />
      {[17, 30, 43].map((x, index) => (
        <circle key={x} cx={x} cy="14" r="3.5" {...(index === 0 ? accent : tint)} />
      ))}
      <path
        d="M52 57 33 76l19 19m46-38 19 19-19 19M82 52l-14 48"
        {...wire}
        strokeWidth="7"
        strokeDasharray="none"
      />
    </g>
  );
}

function Statement(): ReactNode {
  return (
    <g transform="translate(10 18)">
      <rect width="140" height="176" rx="13" {...sheet} />
      <circle cx="29" cy="30" r="13" {...accent} />
      <rect x="51" y="21" width="58" height="7" rx="3.5" fill="var(--text-muted)" opacity="0.6" />
      <rect x="51" y="34" width="38" height="6" rx="3" {...line} />
      {[28, 40, 34, 50, 62].map((height, index) => (
        <rect
          key={height}
          x={16 + index * 23}
          y={122 - height}
          width="16"
          height={height}
          rx="4"
          {...(index === 4 ? accent : tint)}
        />
      ))}
      <path
        d="M19 141h56m22 0h24M19 157h38m48 0h16"
        stroke="var(--border)"
        strokeWidth="6"
        strokeLinecap="round"
      />
    </g>
  );
}

function PaymentCard(): ReactNode {
  return (
    <g transform="translate(4 58)">
      <rect x="8" y="-16" width="134" height="88" rx="12" transform="rotate(-5 70 40)" {...tint} />
      <rect width="150" height="96" rx="13" {...accent} />
      <g fill="var(--on-accent)">
        <rect x="16" y="18" width="26" height="19" rx="5" opacity="0.85" />
        <circle cx="113" cy="26" r="9" opacity="0.45" />
        <circle cx="125" cy="26" r="9" opacity="0.7" />
      </g>
      <path
        d="M19 60h16m11 0h16m11 0h16m11 0h16M19 77h40"
        stroke="var(--on-accent)"
        strokeWidth="6"
        strokeLinecap="round"
        opacity="0.65"
      />
    </g>
  );
}
