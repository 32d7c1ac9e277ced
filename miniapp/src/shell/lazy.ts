import { type ComponentType, lazy } from 'react';

/** Makes components out of a chunk's exports. The chunk is fetched when the first of them is drawn. */
export const lazyFrom =
  <Chunk>(load: () => Promise<Chunk>) =>
  <Props>(pick: (chunk: Chunk) => ComponentType<Props>) =>
    lazy(async () => ({ default: pick(await load()) }));
