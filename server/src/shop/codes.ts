import { randomInt } from 'node:crypto';

/** With none that are easy to take for another. */
const letters = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

/** A code that people read out or type. */
export const randomCode = (length: number) => Array.from({ length }, () => letters[randomInt(letters.length)]).join('');
