// Makes any colour into an accent that can be read in both themes.

/** These contrast ratios, against pure white and pure black, leave 4.5 against each tinted surface of a theme. */
const CONTRAST = { onWhite: 7, onBlack: 9 };
/** The glow behind the header is the theme's background, with this much of the accent mixed in. */
const GLOW = 0.1;

type Rgb = readonly number[];
const WHITE: Rgb = [255, 255, 255];
const BLACK: Rgb = [0, 0, 0];

/** Gives the style sheet that overrides the accent of `clients/web/styles/theme.css`. */
export function accentStyle(color: string): string {
  const rgb = [...Buffer.from(color.slice(1), 'hex')];
  const light = mixedUntil(rgb, BLACK, (shade) => contrast(WHITE, shade) >= CONTRAST.onWhite);
  const dark = mixedUntil(rgb, WHITE, (tint) => contrast(tint, BLACK) >= CONTRAST.onBlack);
  return `${ruleFor(light, WHITE)}@media (prefers-color-scheme:dark){${ruleFor(dark, BLACK)}}`;
}

/** `html:root` outweighs the theme's own `:root`, which comes later in the page. */
function ruleFor(accent: Rgb, background: Rgb): string {
  const glow = mix(background, accent, GLOW);
  return `html:root{--accent:${hexOf(accent)};--on-accent:${hexOf(background)};--glow:${hexOf(glow)}}`;
}

function mixedUntil(color: Rgb, other: Rgb, isReadable: (mixed: Rgb) => boolean): Rgb {
  return Array.from({ length: 100 }, (_, percent) => mix(color, other, percent / 100)).find(isReadable) ?? other;
}

function mix(color: Rgb, other: Rgb, share: number): Rgb {
  return color.map((channel, index) => Math.round(channel + (other[index] - channel) * share));
}

/** The contrast ratio and the relative luminance are those of WCAG 2. */
function contrast(lighter: Rgb, darker: Rgb): number {
  return (luminance(lighter) + 0.05) / (luminance(darker) + 0.05);
}

function luminance(color: Rgb): number {
  const [red, green, blue] = color
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function hexOf(color: Rgb): string {
  return `#${Buffer.from(color).toString('hex')}`;
}
