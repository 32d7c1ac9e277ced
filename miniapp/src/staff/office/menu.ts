import {
  ArrowDownUp,
  Banknote,
  Bot,
  Calculator,
  ChartLine,
  CheckCheck,
  ClipboardList,
  DatabaseBackup,
  FileText,
  Footprints,
  IdCard,
  type LucideIcon,
  Megaphone,
  MessagesSquare,
  Package,
  Scale,
  Settings,
  Stamp,
  Tags,
  TextCursorInput,
  TicketPercent,
  TriangleAlert,
  Users,
  UsersRound,
  Zap,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { useRights } from '../../api/session.ts';
import type { i18n } from '../../i18n.ts';
import type { Route } from '../../router.ts';
import { Concerns } from '../backups/signs.tsx';
import { Unanswered } from '../messages/Unanswered.tsx';
import { Unapproved } from '../policy/Unapproved.tsx';
import { OpenOrders, Unsettled } from './counts.tsx';

interface Entry {
  route: Route;
  icon: LucideIcon;
  title: (t: typeof i18n.t) => string;
  /** Only those who have it see the entry. */
  right: ReturnType<typeof useRights>[number];
  /** Shows how much is waiting there. */
  count?: ComponentType;
}

/** The back office's menu by its headings, for the home page and the desktop's side menu alike. */
export const menu: Record<'orders' | 'books' | 'catalog' | 'people' | 'messages' | 'shop', Entry[]> = {
  orders: [
    {
      route: { page: 'staffOrders' },
      icon: ClipboardList,
      title: (t) => t('app:staff.orders'),
      right: 'orders',
      count: OpenOrders,
    },
    { route: { page: 'sale' }, icon: Calculator, title: (t) => t('office-orders:sale.title'), right: 'fulfil' },
    {
      route: { page: 'attention' },
      icon: TriangleAlert,
      title: (t) => t('attention.title'),
      right: 'refund',
      count: Unsettled,
    },
    { route: { page: 'sessions' }, icon: Footprints, title: (t) => t('office-sessions:title'), right: 'inspect' },
    {
      route: { page: 'approvals' },
      icon: CheckCheck,
      title: (t) => t('office-policy:approvals'),
      right: 'fulfil',
      count: Unapproved,
    },
  ],

  books: [
    { route: { page: 'dashboard' }, icon: ChartLine, title: (t) => t('office-reports:dashboard'), right: 'books' },
    { route: { page: 'dayClose' }, icon: Banknote, title: (t) => t('office-reports:close'), right: 'orders' },
    { route: { page: 'reports' }, icon: FileText, title: (t) => t('office-reports:files'), right: 'books' },
  ],

  catalog: [
    { route: { page: 'products' }, icon: Package, title: (t) => t('office-catalog:products'), right: 'fulfil' },
    { route: { page: 'categories' }, icon: Tags, title: (t) => t('office-catalog:categories.title'), right: 'catalog' },
    {
      route: { page: 'coupons' },
      icon: TicketPercent,
      title: (t) => t('office-catalog:coupons.title'),
      right: 'catalog',
    },
    { route: { page: 'transfer' }, icon: ArrowDownUp, title: (t) => t('office-imports:title'), right: 'catalog' },
  ],

  people: [
    { route: { page: 'customers' }, icon: Users, title: (t) => t('office-people:customers.title'), right: 'customers' },
    { route: { page: 'people' }, icon: IdCard, title: (t) => t('office-people:staff.title'), right: 'own' },
    { route: { page: 'policy' }, icon: Scale, title: (t) => t('office-policy:title'), right: 'own' },
  ],

  messages: [
    {
      route: { page: 'conversations' },
      icon: MessagesSquare,
      title: (t) => t('office-messages:support.title'),
      right: 'fulfil',
      count: Unanswered,
    },
    {
      route: { page: 'broadcasts' },
      icon: Megaphone,
      title: (t) => t('office-messages:broadcast.title'),
      right: 'broadcast',
    },
    { route: { page: 'group' }, icon: UsersRound, title: (t) => t('office-messages:group.title'), right: 'own' },
  ],

  shop: [
    { route: { page: 'setup' }, icon: Settings, title: (t) => t('office-setup:title'), right: 'own' },
    { route: { page: 'wording' }, icon: TextCursorInput, title: (t) => t('office-wording:title'), right: 'own' },
    { route: { page: 'assistant' }, icon: Bot, title: (t) => t('office-assistant:title'), right: 'orders' },
    { route: { page: 'flows' }, icon: Zap, title: (t) => t('office-flows:title'), right: 'own' },
    {
      route: { page: 'backups' },
      icon: DatabaseBackup,
      title: (t) => t('office-backups:title'),
      right: 'own',
      count: Concerns,
    },
    { route: { page: 'seals' }, icon: Stamp, title: (t) => t('office-seals:title'), right: 'own' },
  ],
};
