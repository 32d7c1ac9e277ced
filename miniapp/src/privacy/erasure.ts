import type { InferResponseType } from 'hono/client';
import type { api } from '../api/client.ts';

export type Erasure = InferResponseType<typeof api.me.erasure.$get, 200>;

export const numbersOf = ({ waitsFor }: Erasure) => waitsFor.map((number) => `#${number}`).join(', ');
