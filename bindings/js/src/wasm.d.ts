/** The module in base 64. pack.mjs writes it. */
declare const text: string;
export default text;
