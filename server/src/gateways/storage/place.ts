/** Somewhere that files are kept by name. A file is listed only once it is whole. */
export interface Place {
  /** Whether it would outlast the disk that this folder is on. */
  isApartFrom(folder: string): Promise<boolean>;
  list(): Promise<string[]>;
  put(name: string, bytes: AsyncIterable<Uint8Array>): Promise<void>;
  remove(name: string): Promise<void>;
}
