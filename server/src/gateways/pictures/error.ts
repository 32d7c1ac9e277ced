/** A picture that cannot be had or used. Its message can be shown to the shop's owner. */
export class PictureError extends Error {
  readonly code: 'picture_refused' | 'picture_unreachable' | 'picture_too_large' | 'picture_unreadable';

  constructor(code: PictureError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
