import { renderSVG } from 'uqr';

/** Black on white in every theme, since some banking apps read nothing else. */
export default function QrCode({ text, label }: { text: string; label: string }) {
  return <img src={`data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: 4 }))}`} alt={label} />;
}
