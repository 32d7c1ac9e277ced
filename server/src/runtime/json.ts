import { hash } from 'node:crypto';
import canonicalize from 'canonicalize';

export type Fields = Record<string, unknown>;

/** RFC 8785 JSON: one spelling for each value, on one line. */
export const canonical = (value: object) => canonicalize(value) ?? '';

export const sha256 = (text: string) => hash('sha256', text);

export const hashOf = (value: object) => sha256(canonical(value));
