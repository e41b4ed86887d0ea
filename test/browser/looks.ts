// Small screens, and what can be seen on them.
const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
  serviceWorkers: 'block',
});

export const SHORT_PHONE = phone(375, 553);
export const NARROW_PHONE = phone(320, 568);

/** Gives the text of each of these elements that is off the screen, clipped or covered. There must be at least one. */
export function outOfView(page, selector) {
  return page.$$eval(selector, (all) => {
    if (all.length === 0) throw new Error('Nothing matches.');
    function isInView(one) {
      const { top, bottom, left, right } = one.getBoundingClientRect();
      const isOnTop = (y) => one.contains(document.elementFromPoint((left + right) / 2, y));
      return left >= 0 && right <= innerWidth && isOnTop(top + 2) && isOnTop(bottom - 2);
    }
    return all.filter((one) => !isInView(one)).map((one) => one.textContent);
  });
}
