import { createRoot } from 'react-dom/client';
import './page.css';
import { App } from './App.tsx';

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
