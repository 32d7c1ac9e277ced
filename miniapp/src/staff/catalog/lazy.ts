import { lazy } from 'react';

const load = () => import('./index.ts');

export const ProductsPage = lazy(async () => ({ default: (await load()).ProductsPage }));
export const EditProductPage = lazy(async () => ({ default: (await load()).EditProductPage }));
export const CategoriesPage = lazy(async () => ({ default: (await load()).CategoriesPage }));
export const CouponsPage = lazy(async () => ({ default: (await load()).CouponsPage }));
