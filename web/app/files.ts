// The checks on any file that a person hands the app.

export function refuseIfLarger(file: Blob, maxBytes: number): void {
  if (file.size > maxBytes) throw new Error(`it is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
}

export function hasExtension(file: File, extensions: string[]): boolean {
  return extensions.some((extension) => file.name.toLowerCase().endsWith(`.${extension}`));
}
