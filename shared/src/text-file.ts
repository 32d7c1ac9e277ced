/** The text of a file that somebody wrote by hand. Windows PowerShell writes UTF-16 when output is redirected. */
export function decodeText(bytes: Uint8Array) {
  const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes).replaceAll(/\r\n?/g, '\n');
}
