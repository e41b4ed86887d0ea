import { readFileSync } from 'node:fs';
import { causeOf, UserError } from '../files/user-error';

/** These settings put the owner's name on the web page. */
export interface SiteSettings {
  /** The game's name shows in the header, the tab, the installed app and shared text. It has up to 60 characters. */
  readonly title?: string;
  /** A link's preview shows this description, of up to 300 characters. */
  readonly description?: string;
  /** The accent is given as `#rrggbb`. Each theme darkens or lightens it until it is readable. */
  readonly color?: string;
  /** The icon is the path of a square PNG file of at most 100 KB. */
  readonly icon?: string;
  /** The page links to this `http://` or `https://` address as "Privacy". */
  readonly privacyUrl?: string;
}

/** A brand is the owner's settings once they have been checked, with the icon read from its file. */
export interface Brand extends Omit<SiteSettings, 'icon'> {
  readonly icon?: { readonly bytes: Buffer; readonly pixels: number };
}

const MAX_ICON_BYTES = 100 * 1024;
const MAX_TITLE_LENGTH = 60;
const MAX_DESCRIPTION_LENGTH = 300;
/** Every PNG begins with its signature and the start of its IHDR chunk, and has an IEND chunk at its end. */
const PNG_START = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const PNG_END = Buffer.from('0000000049454e44ae426082', 'hex');

/** An error names a setting as its user wrote it, so `prefix` is `site` for a stack and `--site-` for `serve`. */
export function readBrand(settings: SiteSettings = {}, prefix = 'site'): Brand {
  const { title, description, color, icon, privacyUrl } = settings;
  const nameOf = (setting: string): string =>
    prefix + (prefix.endsWith('-') ? setting.replace(/\B[A-Z]/, '-$&').toLowerCase() : setting);
  checkText(nameOf('Title'), title, MAX_TITLE_LENGTH);
  checkText(nameOf('Description'), description, MAX_DESCRIPTION_LENGTH);
  if (color !== undefined && !/^#[\da-f]{6}$/i.test(color)) {
    throw new UserError(`${nameOf('Color')} must be a colour as #rrggbb, such as #0a7d55, not "${color}".`);
  }
  if (privacyUrl !== undefined && !(/^https?:\/\/\S+$/i.test(privacyUrl) && URL.canParse(privacyUrl))) {
    throw new UserError(
      `${nameOf('PrivacyUrl')} must be an address that begins with http:// or https://, not "${privacyUrl}".`,
    );
  }
  return { ...settings, icon: icon === undefined ? undefined : readIcon(nameOf('Icon'), icon) };
}

function checkText(name: string, text: string | undefined, maxLength: number): void {
  if (text === undefined) return;
  const { length } = [...text];
  if (text.trim() === '') throw new UserError(`${name} cannot be empty.`);
  if (length > maxLength) throw new UserError(`${name} has ${length} characters, and may have at most ${maxLength}.`);
  if (/\p{Cc}/u.test(text)) throw new UserError(`${name} must be one line, with no control characters.`);
}

function readIcon(name: string, path: string): Brand['icon'] {
  const refusal = (cause: string): UserError =>
    new UserError(`${name} must be a square PNG file of at most ${MAX_ICON_BYTES / 1024} KB, but "${path}" ${cause}.`);
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw refusal(`cannot be read: ${causeOf(error)}`);
  }
  if (bytes.indexOf(PNG_START) !== 0) throw refusal('is not a PNG');
  if (bytes.length > MAX_ICON_BYTES) throw refusal(`has ${Math.ceil(bytes.length / 1024)} KB`);
  if (!bytes.includes(PNG_END)) throw refusal('is cut short');
  const [width, height] = [0, 4].map((offset) => bytes.readUInt32BE(PNG_START.length + offset));
  if (width !== height) throw refusal(`is ${width} by ${height} pixels`);
  return { bytes, pixels: width };
}
