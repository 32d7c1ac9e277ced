import { Package } from 'lucide-react';
import './picture.css';

const smallOf = (id: string) => `/pictures/${id}/small.webp`;

/** A product's picture, cut to a square, beside its name. */
export function Picture({ id }: { id: string | null | undefined }) {
  if (id) return <img className="picture" alt="" loading="lazy" src={smallOf(id)} />;
  return (
    <span className="picture">
      <Package strokeWidth={1.25} />
    </span>
  );
}

/** A whole picture on a blur of itself. The small one, which the lists have cached, shows until the large one arrives. */
export function LargePicture({ id, alt }: { id: string; alt: string }) {
  return (
    <span className="large-picture" style={{ backgroundImage: `url(${smallOf(id)})` }}>
      <img alt={alt} loading="lazy" src={`/pictures/${id}/large.jpg`} />
    </span>
  );
}
