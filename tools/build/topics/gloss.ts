/** Cuts off the explanation or second name that CLDR sometimes adds, as in "Myanmar (Burma)" and "केला, फल". */
export function withoutGloss(name: string): string {
  return name.replace(/\s*(?:[(,،/]|: ).*/, '');
}
