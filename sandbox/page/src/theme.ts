import { useLayoutEffect, useState } from 'react';

export type Theme = typeof light;

/** Telegram's theme parameters. The page's own styles read them too, as `--bg-color` and so on. */
const light = {
  bg_color: '#ffffff',
  secondary_bg_color: '#f1f1f5',
  section_bg_color: '#ffffff',
  header_bg_color: '#ffffff',
  bottom_bar_bg_color: '#ffffff',
  section_separator_color: '#e3e4e8',
  text_color: '#111418',
  hint_color: '#686e75',
  subtitle_text_color: '#686e75',
  section_header_text_color: '#686e75',
  link_color: '#1c72c4',
  accent_text_color: '#1c72c4',
  destructive_text_color: '#d12f2f',
  button_color: '#1f78ce',
  button_text_color: '#ffffff',
};

const dark: Theme = {
  bg_color: '#17212b',
  secondary_bg_color: '#0e1621',
  section_bg_color: '#17212b',
  header_bg_color: '#17212b',
  bottom_bar_bg_color: '#17212b',
  section_separator_color: '#283441',
  text_color: '#f4f6f8',
  hint_color: '#8fa1b3',
  subtitle_text_color: '#8fa1b3',
  section_header_text_color: '#8fa1b3',
  link_color: '#6ab3f3',
  accent_text_color: '#6ab3f3',
  destructive_text_color: '#f2707a',
  button_color: '#2f76bb',
  button_text_color: '#ffffff',
};

export function useTheme() {
  const [isDark, setDark] = useState(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const theme = isDark ? dark : light;

  useLayoutEffect(() => {
    const { style } = document.documentElement;
    document.documentElement.classList.toggle('dark', isDark);
    for (const [name, color] of Object.entries(theme)) style.setProperty(`--${name.replaceAll('_', '-')}`, color);
  }, [isDark, theme]);

  return { theme, isDark, setDark };
}
