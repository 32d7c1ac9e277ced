import { Package } from 'lucide-react';
import './picture.css';

/** A square product picture. The small one, which the lists have cached, shows until the large one arrives. */
export function Picture({ id, large, alt = '' }: { id: string | null | undefined; large?: boolean; alt?: string }) {
  const small = `/pictures/${id}/small.webp`;
  if (!id) {
    return (
      <span className="picture">
        <Package strokeWidth={1.25} />
      </span>
    );
  }
  return (
    <img
      className="picture"
      alt={alt}
      loading="lazy"
      src={large ? `/pictures/${id}/large.jpg` : small}
      style={large ? { backgroundImage: `url(${small})` } : undefined}
    />
  );
}
