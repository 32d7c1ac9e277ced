export const style = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6fa, #14161d);
  --panel: light-dark(#fff, #1f222c);
  --ink: light-dark(#1a1f36, #eef0f6);
  --quiet: light-dark(#5b6278, #a3a9bd);
  --line: light-dark(#dfe2ec, #343949);
  --accent: #5148e5;
  --link: light-dark(#5148e5, #aca7ff);
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.4 system-ui, sans-serif; }
header { padding: 7px 12px; background: #ffde92; color: #553500; font-size: 13px; font-weight: 600; text-align: center; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px; max-width: 420px; margin: auto; padding: 14px 16px 24px; }
h1, p, ul { margin: 0; padding: 0; }
a { color: var(--link); font-weight: 500; text-decoration: none; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
small { display: block; color: var(--quiet); font-size: 13px; font-weight: 400; }
h1 { font-size: 32px; line-height: 1.2; overflow-wrap: anywhere; }
ul, fieldset { border: 1px solid var(--line); border-radius: 12px; background: var(--panel); }
li { display: flex; justify-content: space-between; gap: 12px; padding: 10px 14px; overflow-wrap: anywhere; }
li + li { border-top: 1px solid var(--line); }
li b { flex: none; font-weight: 600; font-variant-numeric: tabular-nums; }
form { display: grid; gap: 10px; }
fieldset { display: grid; grid-template-columns: 1fr 1fr; gap: 6px 12px; min-width: 0; margin: 0; padding: 10px 14px; }
label:first-of-type { grid-column: span 2; }
input { width: 100%; padding: 0; border: 0; background: none; color: inherit; font: 16px/1.5 ui-monospace, monospace; }
button, .button { display: block; min-height: 44px; padding: 10px 14px; border: 1px solid var(--line); border-radius: 10px;
  background: var(--panel); color: inherit; font: inherit; cursor: pointer; }
.primary { padding: 13px; border: 0; background: var(--accent); color: #fff; font-size: 16px; font-weight: 600; }
button:active { opacity: 0.8; }
form > small { margin-top: 6px; text-align: center; }
[role='alert'] { padding: 10px 14px; border-radius: 10px; background: #fde7ea; color: #9c1029; }
.notice { display: grid; gap: 14px; padding-top: 14vh; text-align: center; }
.notice h1 { font-size: 22px; }
.notice p { color: var(--quiet); }
.mark { width: 64px; margin: auto; border-radius: 50%; background: var(--line); font-size: 30px; line-height: 64px; }
.mark.paid { background: #13795b; color: #fff; }
`;
