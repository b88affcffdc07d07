/** Return the integers from 0 to `count - 1`. */
export const range = (count: number) => [...Array(count).keys()];
