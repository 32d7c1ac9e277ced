export { Refusal, Unavailable } from '@tillroll/shared';
