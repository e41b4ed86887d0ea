// Each topic is a set of emoji, so that one selection serves every language. The selection is model-labelled.
// It leaves out alcohol, tobacco, weapons, death, worship, and scenes that only a phrase can name.

/** These animals are drawn as a head alone, so some languages give them names such as "fox face". */
export const ANIMAL_HEADS = '🐺 🦊 🦝 🦁 🦓 🦒 🐹 🐻 🐨 🐼 🐸';

/** Every language names these emoji as faces, so they reveal the language's words for "face". */
export const FACES = '🐶 🐱 🐵 🐯 🐴 🐮 🐷 🐭 🐰';

/**
 * The name of the first emoji in each pair often describes its drawing, as "red apple" and "honey pot" do. The plain
 * word is a keyword that it shares with the second.
 */
export const RELATIVES: Readonly<Record<string, string>> = {
  '🍎': '🍏',
  '🍯': '🐝',
  '🧀': '🫕',
  '🌽': '🍿',
  '🍫': '🍪',
  '🍚': '🍙',
  '🎂': '🍰',
  '🐪': '🐫',
};

export const PICTURES_BY_TOPIC: Readonly<Record<string, string>> = {
  animals: `${ANIMAL_HEADS}
    🐒 🦍 🦧 🐕 🐩 🐈 🐅 🐆 🫎 🫏 🐎 🦌 🦬 🐂 🐃 🐄 🐖 🐗 🐏 🐑 🐐 🐪 🦙 🐘 🦣 🦏 🦛 🐁 🐀 🐇 🐿️ 🦫 🦔 🦇 🦥 🦦 🦨 🦘 🦡
    🦃 🐔 🐓 🐦 🐧 🕊️ 🦅 🦆 🦢 🦉 🦤 🦩 🦚 🦜 🪿 🐊 🐢 🦎 🐍 🐋 🐬 🦭 🐟 🐡 🦈 🐙 🪼 🦀 🦞 🦐 🦑 🦪
    🐌 🦋 🐜 🐝 🪲 🐞 🦗 🪳 🕷️ 🦂 🦟 🪰 🪱`,
  food: `
    🍇 🍈 🍉 🍊 🍋 🍌 🍍 🥭 🍎 🍐 🍑 🍒 🍓 🫐 🥝 🍅 🫒 🥥 🥑 🍆 🥔 🥕 🌽 🌶️ 🫑 🥒 🥦 🧄 🧅 🥜 🫘 🌰 🫚 🍄
    🍞 🥐 🥖 🫓 🥨 🥯 🥞 🧇 🧀 🥓 🍔 🍟 🍕 🌭 🥪 🌮 🌯 🧆 🥚 🫕 🥗 🍿 🧈 🧂 🍚 🍝 🍣 🥟 🍨 🍩 🍪 🎂 🧁 🥧 🍫 🍬 🍭 🍮 🍯`,
  travel: `
    🗺️ 🧭 ⛰️ 🌋 🏕️ 🏜️ 🏝️ 🏞️ 🛖 🏨 🏰 ⛲ ⛺ 🌅 🌇 🎡 🎢 🧳 🎫
    🚂 🚆 🚇 🚉 🚊 🚝 🚌 🚎 🚐 🚑 🚒 🚓 🚕 🚗 🚚 🚜 🏍️ 🛵 🚲 🚏 🛣️ 🛞 ⚓ 🛟 ⛵ 🛶 🚤 ⛴️ 🚢 ✈️ 🚁 🛰️ 🚀`,
  sport: `
    ⚽ ⚾ 🥎 🏀 🏐 🏈 🏉 🎾 🥏 🎳 🏏 🏑 🏒 🥍 🏓 🏸 🥊 🥋 🥅 ⛸️ 🎣 🤿 🎿 🛷 🥌 🪃 🪁
    🏆 🏅 🥇 🥈 🥉 🏟️ ⏱️ 👟 🛹 🛼 🚲 🛶 ⛵ 🪂 🏎️ 🏇`,
  things: `
    👓 🕶️ 👔 👕 👖 🧣 🧤 🧥 🧦 👗 👜 🎒 👑 💄 💍 ⌚ ⏰ 🌡️ ☂️ 🎈 🧸 🧵 🧶
    📣 🔔 🎤 🎧 📻 🎷 🎺 🪗 🎸 🎻 🪕 🥁 🪈 📱 ☎️ 🔋 💻 🖨️ ⌨️ 🧮 📺 📷 🕯️ 💡 🔦 📚 📓 📰 🔖 🪙 ✉️ 📦 ✏️ 🖊️ 🖌️ 🖍️ 💼 📅 📎 ✂️
    🗑️ 🔑 🔨 🔧 🪛 🧰 🧲 🪜 🧪 🔬 🔭 🩺 🚪 🪞 🪟 🛏️ 🪑 🚿 🛁 🧹 🧺 🪣 🧼 🪥 🧽 🥄 🫖`,
};

/**
 * CLDR describes these drawings, as in "person swimming" and "hot beverage", so each is in a language's list only if a
 * correction names it.
 */
export const EXTRA_PICTURES_BY_TOPIC: Readonly<Record<string, string>> = {
  animals: '🐤 🐛 🦕',
  food: '🥛 ☕ 🍵 🧃 🍲 🥩 🥬 🫛 🍜',
  travel: '🏖️ 🌉 🛂 🛫',
  sport: '🏊 🏃 ⛳ 🏄 🚴 🤸 🤼 🚣 🏂 🤾 🏋️ ♟️',
  things: '👞 🎩 🎹 🛋️ 🎁 📏 🖥️ 🍽️ 🍴 🔒',
};

/** These codes belong to dependencies, overseas regions and the like, which are left off the list of countries. */
export const DEPENDENCIES = `
  AC AI AQ AS AW AX BL BM BQ BV CC CK CP CQ CW CX DG EA EH FK FO GF GG GI GL GP GS GU HK HM IC IM IO JE KY MF MO MP MQ MS
  NC NF NU PF PM PN PR RE SH SJ SX TA TC TF TK UM VG VI WF YT`;

export function itemsIn(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}
