type Seller = {
  name: string;
  legalName: string | null;
  address: string | null;
  taxId: string | null;
  contact: string | null;
  /** A picture's id. Its file never changes, so a document keeps the logo that it was issued with. */
  logo: string | null;
};

/** All that a receipt or credit note shows. Amounts are minor units of `currency`, positive on a credit note too. */
export type PrintedDocument = {
  kind: 'receipt' | 'credit_note';
  /** Such as `R-000012`. */
  number: string;
  /** Epoch milliseconds, shown in `timezone`. */
  issuedAt: number;
  timezone: string;
  /** No real money moved, and every page says so. */
  test: boolean;
  orderNumber: number | string;
  /** The number of the receipt that a credit note corrects. */
  corrects: string | null;
  reason: string | null;
  seller: Seller;
  buyer: { name: string | null; company: string | null; taxId: string | null };
  method: 'stripe' | 'telegram' | 'stars' | 'cash' | 'transfer' | 'free';
  /** The provider's id for the payment or refund. */
  reference: string | null;
  fulfilment: 'pickup' | 'delivery' | 'digital' | 'counter';
  note: string | null;
  currency: string;
  taxIncluded: boolean;
  lines: {
    title: string;
    /** The variant and its extras. */
    detail: string | null;
    /** 0 where a credit note returns an amount and no units. */
    quantity: number;
    unitPrice: number;
    amount: number;
  }[];
  subtotal: number;
  discount: number;
  coupon: string | null;
  /** The fee: 0 prints as free, and null as nothing. */
  delivery: number | null;
  /** `rate` is in parts per million. */
  taxes: { rate: number; net: number; tax: number }[];
  total: number;
};

/** What goes into the parcel, and for whom. It shows no prices. */
export type PrintedSlip = Pick<
  PrintedDocument,
  'timezone' | 'test' | 'orderNumber' | 'seller' | 'fulfilment' | 'note'
> & {
  placedAt: number;
  /** Name, company, address and phone, as far as they are known. */
  recipient: (string | null)[];
  /** When the order is wanted, if the customer chose a time. */
  dueAt: number | null;
  lines: { title: string; detail: string | null; sku: string | null; quantity: number }[];
};
