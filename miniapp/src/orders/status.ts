import {
  Ban,
  Check,
  CheckCheck,
  Clock,
  Hourglass,
  type LucideIcon,
  Package,
  ShoppingBag,
  Truck,
  Wallet,
} from 'lucide-react';
import type { Order } from '../api/types.ts';
import type { Tone } from '../ui/list.tsx';

export const statusLooks: Record<Order['status'], { icon: LucideIcon; tone: Tone }> = {
  awaiting_payment: { icon: Wallet, tone: 'warning' },
  processing: { icon: Hourglass, tone: 'warning' },
  confirmed: { icon: Check, tone: 'accent' },
  preparing: { icon: Package, tone: 'accent' },
  ready: { icon: ShoppingBag, tone: 'success' },
  shipped: { icon: Truck, tone: 'accent' },
  done: { icon: CheckCheck, tone: 'success' },
  expired: { icon: Clock, tone: 'muted' },
  cancelled: { icon: Ban, tone: 'muted' },
};

/** The statuses that an order passes when all goes well. */
export function stagesOf({ status, fulfilment: { type } }: Order): Order['status'][] {
  const payment = status === 'processing' ? status : 'awaiting_payment';
  if (type === 'digital' || type === 'counter') return [payment, 'done'];
  return [payment, 'confirmed', 'preparing', type === 'pickup' ? 'ready' : 'shipped', 'done'];
}
