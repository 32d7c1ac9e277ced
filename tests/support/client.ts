import { expect } from 'vitest';

/** The HTTP API as one of the sandbox's people. A refusal throws an error with the problem's `code` and `status`. */
export async function signIn(origin, person) {
  let token = '';
  const request = (method, path, body, headers = {}) =>
    fetch(`${origin}/api${path}`, {
      method,
      headers: { Authorization: `Bearer ${token}`, ...(body && { 'Content-Type': 'application/json' }), ...headers },
      body: body instanceof Uint8Array ? body : JSON.stringify(body),
    });

  async function send(method, path, body, headers) {
    const response = await request(method, path, body, headers);
    const answer = response.status === 204 ? undefined : await response.json();
    if (!response.ok) throw Object.assign(new Error(`${method} ${path}: ${answer.title}`), answer);
    return answer;
  }

  const client = {
    person,
    request,
    get: (path) => send('GET', path),
    put: (path, body) => send('PUT', path, body),
    patch: (path, body) => send('PATCH', path, body),
    delete: (path) => send('DELETE', path),
    post: (path, body, headers) => send('POST', path, body, headers),
    bytes: async (path) => new Uint8Array(await (await request('GET', path)).arrayBuffer()),

    /** For staff: adds a product with one variant, and returns the variant's id. */
    async addProduct({ title = 'Mug', price = 1000, stock = null, digital = null, ...product } = {}) {
      const variant = { values: [], sku: null, price, compareAt: null, stock, oversell: false, picture: null, digital };
      const blank = {
        description: '',
        category: null,
        hidden: false,
        options: [],
        pictures: [],
        taxRate: null,
        extras: [],
      };
      return (await client.post('/staff/products', { ...blank, title, variants: [variant], ...product })).variants[0];
    },

    /** Puts a variant in the cart, orders the cart, and returns the order. */
    async order(variant, { quantity = 1, method = 'stripe', type = method === 'stars' ? 'digital' : 'pickup' } = {}) {
      const cart = await client.put(`/cart/items/${variant}`, { quantity });
      const expectedTotal = (type === 'digital' ? cart.digital : cart).total;
      const { id } = await client.post('/orders', { method, fulfilment: { type }, expectedTotal });
      return client.waitFor(id, { preparingPayment: false });
    },

    /** For staff: the buyer orders a variant and pays for it in cash. Returns the paid order. */
    async sell(buyer, variant, options = {}) {
      const { id } = await buyer.order(variant, { ...options, method: 'cash' });
      await client.post(`/staff/orders/${id}/charges`, { method: 'cash' });
      return buyer.waitFor(id, { paid: true });
    },

    /** Waits until an order fits, and returns it. */
    async waitFor(id, wanted) {
      let order = {};
      await expect.poll(async () => (order = await client.get(`/orders/${id}`))).toMatchObject(wanted);
      return order;
    },
  };
  token = (await client.post('/auth', { initData: person.initData() })).token;
  return { ...client, token };
}
