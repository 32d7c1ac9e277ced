/** The pages after the catalogue. They are one chunk, which the first screen does not wait for. */
export { CartPage } from '../cart/CartPage.tsx';
export { ProductPage } from '../catalog/ProductPage.tsx';
export { CheckoutPage } from '../checkout/CheckoutPage.tsx';
export { OrderPage } from '../orders/OrderPage.tsx';
export { OrdersPage } from '../orders/OrdersPage.tsx';
export { PrivacyPage } from '../privacy/PrivacyPage.tsx';
export { SupportPage } from '../support/SupportPage.tsx';
