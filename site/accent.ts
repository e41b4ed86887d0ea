// Makes any colour into an accent that can be read in both themes.
import { getContrast, mix, toHex } from 'color2k';

/** These WCAG contrast ratios, against pure white and pure black, leave 4.5 against each tinted surface of a theme. */
const LIGHT = { background: '#ffffff', ink: '#000000', contrast: 7 };
const DARK = { background: '#000000', ink: '#ffffff', contrast: 9 };
/** The glow behind the header is the theme's background, with this much of the accent mixed in. */
const GLOW = 0.1;

/** Gives the style sheet that overrides the accent of `clients/web/styles/theme.css`. */
export function accentStyle(color: string): string {
  return `${ruleFor(color, LIGHT)}@media (prefers-color-scheme:dark){${ruleFor(color, DARK)}}`;
}

function ruleFor(color: string, { background, ink, contrast }: typeof LIGHT): string {
  const shades = Array.from({ length: 100 }, (_, percent) => toHex(mix(color, ink, percent / 100)));
  const accent = shades.find((shade) => getContrast(shade, background) >= contrast) ?? ink;
  // `html:root` outweighs the theme's own `:root`, which comes later in the page.
  return `html:root{--accent:${accent};--on-accent:${background};--glow:${toHex(mix(background, accent, GLOW))}}`;
}
