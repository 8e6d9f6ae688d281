import './figure.css';
import type { JSX } from 'preact';

export function Figure({ label, value }: { label: string; value: string | number }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}
