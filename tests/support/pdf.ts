import { execFileSync } from 'node:child_process';

/** A PDF's text in reading order, with all spaces and line breaks as single spaces. */
export const pdfText = (bytes) =>
  execFileSync('pdftotext', ['-layout', '-', '-'], { input: bytes, encoding: 'utf8' }).replaceAll(/\s+/g, ' ');
