/** Who may reach what. It takes nothing from the server's own table. */

const owners = ['owner'];
const managers = ['manager', ...owners];
const workers = ['staff', ...managers];
const allStaff = ['accountant', ...workers];
/** The orders in a sample are the buyer's. `customer` is another customer. */
const signedIn = ['customer', 'buyer', ...allStaff];

export const callers = ['stranger', ...signedIn];

/** For a route that names its right in `x-right`. */
export const holders = {
  orders: allStaff,
  fulfil: workers,
  refund: managers,
  catalog: managers,
  broadcast: managers,
  customers: managers,
  inspect: managers,
  books: ['accountant', ...managers],
  own: owners,
};

const table = [
  [callers, ['GET /healthz', 'POST /api/auth', 'POST /api/auth/desktop']],
  // They take a provider's secret, and no role.
  [[], ['POST /webhooks/stripe', 'POST /webhooks/telegram']],
  // Only those whom a held call concerns, and the sample names none.
  [[], ['GET,POST /api/approvals/{hash}']],
  [
    signedIn,
    [
      ...['DELETE /api/auth', 'POST /api/links', 'GET /api/events', 'GET /api/shop', 'GET /api/schedule'],
      ...['GET,PATCH /api/me', 'GET,PUT /api/me/question', 'POST /api/me/invitation'],
      ...['GET /api/me/data.json', 'GET,POST,DELETE /api/me/erasure', 'GET /api/retention'],
      ...['GET,POST /api/me/support', 'GET,PUT /api/me/subscription', 'GET /api/me/broadcasts/{id}'],
      ...['GET /api/products', 'GET /api/products/{id}', 'GET /api/products/{id}/link', 'GET /api/categories'],
      'GET /api/approvals',
      ...['GET,PATCH /api/cart', 'PUT /api/cart/items/{variantId}', 'GET,POST /api/orders'],
      'POST /api/me/assistant',
    ],
  ],
  [
    ['buyer'],
    [
      'PUT /api/orders/{id}/method',
      'POST /api/orders/{id}/again',
      'GET /api/orders/{id}/goods',
      'GET /api/orders/{id}/goods/{variant}',
    ],
  ],
  [signedIn, ['GET /api/me/commands', 'POST /api/me/commands/{command}']],
  [['buyer'], ['GET /api/me/flow-messages/{id}', 'POST /api/me/flow-messages/{id}/answer']],
  [['buyer'], ['GET /api/offers/{id}', 'POST /api/offers/{id}/order']],
  [owners, ['GET,POST /api/staff/flows', 'PATCH,DELETE /api/staff/flows/{name}']],
  [owners, ['POST /api/staff/flows/{name}/review', 'GET /api/staff/flows/{name}/secret']],
  [['buyer', ...allStaff], ['GET /api/orders/{id}']],
  [['buyer'], ['GET /api/me/assistant/{id}']],
  [['buyer', ...workers], ['POST /api/orders/{id}/steps']],
  [
    ['buyer', 'accountant', ...managers],
    ['GET /api/orders/{id}/documents', 'GET /api/orders/{id}/documents/{number}', 'GET /api/orders/{id}/receipt.pdf'],
  ],
  [owners, ['GET,PUT /api/staff/wording']],
  [
    allStaff,
    [
      ...['GET,POST /api/staff/reports', 'GET,DELETE /api/staff/reports/{id}', 'GET /api/staff/reports/{id}/file'],
      'GET /api/staff/day-close',
    ],
  ],
  [
    ['accountant', ...managers],
    ['GET /api/staff/dashboard', 'GET,PUT /api/staff/report-schedules'],
  ],
  [allStaff, ['GET /api/staff/orders', 'GET /api/staff/orders/{id}/ledger']],
  [
    workers,
    [
      'POST /api/staff/orders/{id}/charges',
      'GET /api/staff/orders/{id}/packing-slip.pdf',
      'POST /api/staff/sales',
      'POST /api/staff/sales/quote',
      'PUT /api/staff/pause',
      'GET /api/staff/products',
      'PUT /api/staff/products/{id}/sold-out',
      'GET /api/staff/support',
      'GET /api/staff/support/{id}',
      'POST /api/staff/support/{id}/replies',
      'POST /api/staff/support/{id}/close',
    ],
  ],
  [
    managers,
    [
      'POST /api/staff/orders/{id}/refund-quote',
      'POST /api/staff/orders/{id}/refunds',
      'GET /api/staff/attention',
      'POST /api/staff/attention/{id}/{action}',
      'POST /api/staff/products',
      'GET,PUT,DELETE /api/staff/products/{id}',
      'GET /api/staff/categories',
      'PUT /api/staff/categories/order',
      'POST /api/staff/categories/rename',
      'PUT /api/staff/categories/titles',
      'POST /api/staff/variants/{id}/keys',
      'POST /api/staff/uploads/file',
      'POST /api/staff/uploads/picture',
      'GET /api/staff/coupons',
      'PUT /api/staff/coupons/{code}',
      'POST /api/staff/coupons/{code}/end',
      'POST /api/staff/uploads/catalog',
      'GET /api/staff/catalog.csv',
      'GET /api/staff/imports',
      'GET /api/staff/imports/{id}',
      'GET /api/staff/imports/{id}/problems',
      'GET /api/staff/imports/{id}/changes',
      'PUT /api/staff/imports/{id}/options',
      'POST /api/staff/imports/{id}/apply',
      'POST /api/staff/imports/{id}/cancel',
      'GET /api/staff/audience',
      'GET,POST /api/staff/broadcasts',
      'POST /api/staff/broadcasts/{id}/cancel',
      'GET /api/staff/customers',
      'GET /api/staff/customers/{id}',
      'PUT /api/staff/customers/{id}/blocked',
    ],
  ],
  [
    owners,
    [
      'GET,PATCH /api/staff/settings',
      'PUT /api/staff/currency',
      'GET /api/staff/checklist',
      'GET /api/staff/people',
      'PUT /api/staff/people/{id}/role',
      'POST /api/staff/invitations',
      'DELETE /api/staff/invitations/{id}',
      'GET,PUT,DELETE /api/staff/group',
      'GET /api/staff/customers.csv',
      'GET /api/staff/customers/{id}/data.json',
      'GET,POST,DELETE /api/staff/customers/{id}/erasure',
      'GET,POST /api/staff/seals',
      'GET /api/staff/backups',
      'GET /api/staff/restore',
      'POST /api/staff/restore/{step}/{action}',
      'POST /api/staff/restore/finish',
      'GET /api/sessions/{id}/verify',
      'GET,POST /api/sessions/{id}/export',
    ],
  ],
];

/** Each route, as `GET /api/me`, with those who may reach it. */
export const reach = new Map(
  table.flatMap(([allowed, lines]) =>
    lines.flatMap((line) => {
      const [methods, path] = line.split(' ');
      return methods.split(',').map((method) => [`${method} ${path}`, allowed]);
    }),
  ),
);
