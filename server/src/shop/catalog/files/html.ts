import { compile } from 'html-to-text';
import { ValueError } from './errors.ts';

const maxLength = 200_000;
const tag = /<(?:\/?[a-z][\w:-]*(?:\s[^<>]*)?\/?>|!--)/i;

const convert = compile({
  wordwrap: false,
  // Nesting without a limit would overflow the stack.
  limits: { maxDepth: 200 },
  formatters: {
    cell(element, walk, builder) {
      builder.addInline(' ');
      walk(element.children, builder);
    },
  },
  selectors: [
    { selector: 'a', format: 'inline' },
    { selector: 'ul', options: { itemPrefix: '• ' } },
    { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    ...['td', 'th'].map((selector) => ({ selector, format: 'cell' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'blockquote'].map((selector) => ({ selector, format: 'paragraph' })),
    ...['img', 'hr', 'iframe', 'script', 'style'].map((selector) => ({ selector, format: 'skip' })),
  ],
});

/** The text of some HTML. A cell with no tag was typed as text, so it keeps its line breaks and its `<`. */
export function htmlToText(html: string) {
  if (html.length > maxLength) {
    throw new ValueError('html_too_long', { most: maxLength });
  }
  if (tag.test(html)) return convert(html).trim();
  return html.includes('&') ? convert(`<pre>${html.replaceAll('<', '&lt;')}</pre>`).trim() : html;
}

/** HTML that `htmlToText` turns back into the same text. */
export function textToHtml(text: string) {
  if (!text) return '';
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const wouldCollapse = /[\t\f\u200b]| [ \n]|\n /.test(text);
  return wouldCollapse ? `<pre>${escaped}</pre>` : `<p>${escaped.replaceAll('\n', '<br>')}</p>`;
}
