import { openWorkload } from './workload.ts';

export default (url: string) => openWorkload(url);
