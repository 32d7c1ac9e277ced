/** A keyboard shrinks the page only after a field has taken the focus, so the field is brought back into view. */
export function keepFocusInView() {
  new ResizeObserver(() => {
    const focused = document.activeElement;
    if (focused?.matches('input, textarea')) focused.scrollIntoView({ block: 'nearest' });
  }).observe(document.body);
}
