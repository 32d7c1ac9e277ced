import { useEffect, useRef, useState } from 'react';
import type { Product } from '../api/types.ts';
import { useTexts } from '../i18n.ts';
import { LargePicture } from '../ui/Picture.tsx';

/** The product's pictures and its variants', to swipe through. It turns to `shown` whenever that changes. */
export function Gallery({ product, shown }: { product: Product; shown: string | null }) {
  const { t } = useTexts();
  const pictures = [...new Set([...product.pictures, ...product.variants.flatMap(({ picture }) => picture ?? [])])];
  const track = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);
  const turnTo = (index: number) => track.current?.children[index]?.scrollIntoView({ block: 'nearest' });
  const wanted = shown ? pictures.indexOf(shown) : -1;

  useEffect(() => {
    const picture = track.current?.children[wanted];
    // Sideways only: the page stays at the picker that was tapped.
    if (picture instanceof HTMLElement) track.current?.scrollTo({ left: picture.offsetLeft });
  }, [wanted]);

  if (pictures.length === 0) return null;
  return (
    <div className="gallery">
      <div
        ref={track}
        className="gallery-track"
        tabIndex={pictures.length > 1 ? 0 : undefined}
        onScroll={({ currentTarget }) =>
          setCurrent(Math.round(Math.abs(currentTarget.scrollLeft) / currentTarget.clientWidth))
        }
      >
        {pictures.map((id) => (
          <LargePicture key={id} id={id} alt={product.title} />
        ))}
      </div>
      {pictures.length > 1 && (
        <div className="gallery-dots">
          {pictures.map((id, index) => (
            <button
              key={id}
              type="button"
              aria-label={t('app:product.picture', { number: index + 1 })}
              aria-current={index === current}
              onClick={() => turnTo(index)}
            />
          ))}
        </div>
      )}
    </div>
  );
}
