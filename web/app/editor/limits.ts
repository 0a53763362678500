/** The size of the largest level file. */
export const MAX_BYTES = 2 ** 20;
