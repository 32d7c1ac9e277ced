import { useRights } from '../../api/session.ts';
import { i18n } from '../../i18n.ts';
import { go } from '../../router.ts';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { type Entry, menu } from './menu.ts';
import { useHomeTexts } from './texts.ts';

const headings = ['orders', 'catalog', 'people', 'messages', 'shop'] as const;

function MenuCell({ entry: { route, icon, title, count: Count } }: { entry: Entry }) {
  return <ButtonCell icon={icon} title={title(i18n.t)} after={Count && <Count />} onClick={() => go(route)} />;
}

/** Whatever the reader's rights allow, under its headings. */
export function OfficeMenu() {
  const { t } = useHomeTexts();
  const rights = useRights();
  return headings.map((heading) => {
    const entries = menu[heading].filter(({ right }) => rights.includes(right));
    return (
      entries.length > 0 && (
        <Section key={heading} title={t(`office-home:headings.${heading}`)}>
          {entries.map((entry) => (
            <MenuCell key={entry.route.page} entry={entry} />
          ))}
        </Section>
      )
    );
  });
}
