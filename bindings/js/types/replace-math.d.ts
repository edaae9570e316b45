/** Undoes the call of `replaceMath` that importing this module made. */
export const restoreMath: () => void;
