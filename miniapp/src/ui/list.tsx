import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTexts } from '../i18n.ts';
import './list.css';

export type Tone = 'accent' | 'success' | 'warning' | 'danger' | 'muted';

interface SectionProps {
  title?: string;
  /** The name of a section that shows no title. */
  label?: string;
  /** A few words at the end of the title's line. */
  aside?: string;
  footer?: ReactNode;
  role?: 'radiogroup';
  children: ReactNode;
}

/** A card of cells, as in Telegram's settings. */
export function Section({ title, label = title, aside, footer, role, children }: SectionProps) {
  const Box = role ? 'div' : 'section';
  return (
    <Box className="section" role={role} aria-label={label}>
      {title && (
        <div className="section-title">
          <h2>{title}</h2>
          {aside}
        </div>
      )}
      <div className="cells">{children}</div>
      {footer && <p>{footer}</p>}
    </Box>
  );
}

export interface CellContent {
  icon?: LucideIcon;
  /** In place of an icon. */
  before?: ReactNode;
  title: ReactNode;
  subtitle?: ReactNode;
  after?: ReactNode;
}

export function CellBody({ icon: Icon, before, title, subtitle, after }: CellContent) {
  return (
    <>
      {Icon ? <Icon className="cell-icon" size={22} /> : before}
      <span className="cell-text">
        <span>{title}</span>
        {subtitle && <small>{subtitle}</small>}
      </span>
      {after && <span className="cell-after">{after}</span>}
    </>
  );
}

export function Cell(content: CellContent) {
  return (
    <div className="cell">
      <CellBody {...content} />
    </div>
  );
}

type ButtonCellProps = CellContent & Omit<ComponentProps<'button'>, 'title'> & { tone?: Tone };

/** With a tone it is an action. Without, it leads somewhere and shows a chevron. */
export function ButtonCell({ icon, before, title, subtitle, after, tone, ...button }: ButtonCellProps) {
  return (
    <button type="button" className="cell" data-tone={tone} {...button}>
      <CellBody {...{ icon, before, title, subtitle, after }} />
      {!tone && <ChevronRight className="chevron" size={18} />}
    </button>
  );
}

export function Badge({ tone = 'accent', children }: { tone?: Tone; children: ReactNode }) {
  const { digits } = useTexts();
  return (
    <span className="badge" data-tone={tone}>
      {typeof children === 'number' ? digits(children) : children}
    </span>
  );
}
