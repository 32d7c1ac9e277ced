import { useRights } from '../../api/session.ts';
import { i18n } from '../../i18n.ts';
import { go, type Route } from '../../router.ts';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { useOfficeTexts } from '../texts.ts';
import { menu } from './menu.ts';

const headings = ['orders', 'books', 'catalog', 'people', 'messages', 'shop'] as const;

/** Whatever the reader's rights allow, under its headings. */
export function OfficeMenu({ open = go, current }: { open?: (route: Route) => void; current?: Route['page'] }) {
  const { t } = useOfficeTexts();
  const rights = useRights();
  return headings.map((heading) => {
    const entries = menu[heading].filter(({ right }) => rights.includes(right));
    return (
      entries.length > 0 && (
        <Section key={heading} title={t(`office-home:headings.${heading}`)}>
          {entries.map(({ route, icon, title, count: Count }) => (
            <ButtonCell
              key={route.page}
              icon={icon}
              title={title(i18n.t)}
              after={Count && <Count />}
              aria-current={route.page === current}
              onClick={() => open(route)}
            />
          ))}
        </Section>
      )
    );
  });
}
