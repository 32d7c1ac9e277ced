import { secureHeaders } from 'hono/secure-headers';

/** `hosts` may frame the pages, as Telegram's web clients do. Its other clients use no frame. */
export const securityHeaders = (hosts: string[], publicUrl: string | undefined) =>
  secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      styleSrc: ["'self'", "'unsafe-inline'"],
      imgSrc: ["'self'", 'data:', 'blob:'],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: hosts,
    },
    xFrameOptions: false,
    crossOriginResourcePolicy: false,
    // For this host alone: its subdomains may not be the shop's.
    strictTransportSecurity: publicUrl?.startsWith('https:') ? 'max-age=15552000' : false,
  });
