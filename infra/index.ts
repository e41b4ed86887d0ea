export type { WickedwordsProps } from './props';
export { Wickedwords } from './wickedwords';
