// Each topic is a set of emoji, so that one selection serves every language. The selection is model-labelled.
// It leaves out alcohol, tobacco, weapons, death, worship, people, and scenes that only a phrase can name.

/** These animals are drawn as a head alone, so some languages give them names such as "fox face". */
export const ANIMAL_HEADS = '🐺 🦊 🦝 🦁 🦓 🦒 🐹 🐻 🐨 🐼 🐸';

/** Every language names these emoji as faces, so their names reveal the language's word for "face". */
export const FACES = '🐶 🐱 🐵 🐯 🐴 🐮 🐷 🐭 🐰';

export const PICTURES_BY_TOPIC: Readonly<Record<string, string>> = {
  animals: `${ANIMAL_HEADS}
    🐒 🦍 🦧 🐕 🐩 🐈 🐅 🐆 🫎 🫏 🐎 🦌 🦬 🐂 🐃 🐄 🐖 🐗 🐏 🐑 🐐 🐪 🦙 🐘 🦣 🦏 🦛 🐁 🐀 🐇 🐿️ 🦫 🦔 🦇 🦥 🦦 🦨 🦘 🦡
    🦃 🐔 🐓 🐦 🐧 🕊️ 🦅 🦆 🦢 🦉 🦤 🦩 🦚 🦜 🪿 🐊 🐢 🦎 🐍 🐋 🐬 🦭 🐟 🐡 🦈 🐙 🪼 🦀 🦞 🦐 🦑 🦪
    🐌 🦋 🐜 🐝 🪲 🐞 🦗 🪳 🕷️ 🦂 🦟 🪰 🪱`,
  food: `
    🍇 🍈 🍉 🍊 🍋 🍌 🍍 🥭 🍎 🍐 🍑 🍒 🍓 🫐 🥝 🍅 🫒 🥥 🥑 🍆 🥔 🥕 🌽 🌶️ 🫑 🥒 🥦 🧄 🧅 🥜 🫘 🌰 🫚
    🍞 🥐 🥖 🫓 🥨 🥯 🥞 🧇 🧀 🥓 🍔 🍟 🍕 🌭 🥪 🌮 🌯 🧆 🥚 🫕 🥗 🍿 🧈 🧂 🍚 🍝 🍣 🥟 🍨 🍩 🍪 🎂 🧁 🥧 🍫 🍬 🍭 🍮 🍯`,
  travel: `
    🗺️ 🧭 ⛰️ 🌋 🏕️ 🏜️ 🏝️ 🏞️ 🛖 🏨 🏰 ⛲ ⛺ 🌅 🌇 🎡 🎢 🧳 🎫
    🚂 🚆 🚇 🚉 🚊 🚝 🚌 🚎 🚐 🚑 🚒 🚓 🚕 🚗 🚚 🚜 🏍️ 🛵 🚲 🚏 🛣️ 🛞 ⚓ 🛟 ⛵ 🛶 🚤 ⛴️ 🚢 ✈️ 🚁 🛰️ 🚀`,
  sport: `
    ⚽ ⚾ 🥎 🏀 🏐 🏈 🏉 🎾 🥏 🎳 🏏 🏑 🏒 🥍 🏓 🏸 🥊 🥋 🥅 ⛸️ 🎣 🤿 🎿 🛷 🥌 🪃 🪁
    🏆 🏅 🥇 🥈 🥉 🏟️ ⏱️ 👟 🛹 🛼 🚲 🛶 ⛵ 🪂 🏎️ 🏇`,
  things: `
    👓 🕶️ 👔 👕 👖 🧣 🧤 🧥 🧦 👗 👜 🎒 👑 💄 💍 ⏰ 🌡️ ☂️ 🎈 🧸 🧵 🧶
    📣 🔔 🎤 🎧 📻 🎷 🎺 🪗 🎸 🎻 🪕 🥁 🪈 📱 ☎️ 🔋 💻 🖨️ ⌨️ 🧮 📺 📷 🕯️ 💡 🔦 📚 📓 📰 🔖 🪙 ✉️ 📦 ✏️ 🖊️ 🖌️ 🖍️ 💼 📅 📎 ✂️
    🗑️ 🔑 🔨 🔧 🪛 🧰 🧲 🪜 🧪 🔬 🔭 🩺 🚪 🪞 🪟 🛏️ 🪑 🚿 🛁 🧹 🧺 🪣 🧼 🪥 🧽 🥄 🫖`,
};

/**
 * In each language, these emoji have names that are wrong or that describe the drawing.
 * Only the default languages have been read through.
 */
export const MISNAMED: Readonly<Record<string, string>> = {
  ar: '🔦 💡 🚂',
  da: '🐹',
  de: '🍚',
  en: '🌽 🏏 🥖 🛟',
  es: '🏰',
  fo: ANIMAL_HEADS,
  fr: '🐡 ☂️',
  hi: '🦥 🦀 🐩 🏰 🚿 🪿',
  id: '🐞 🐁 🍫',
  lb: ANIMAL_HEADS,
  pl: '🦂 🐏 🛞',
  pt: '☎️',
  ru: '🧂 🎣',
};

/** These codes belong to dependencies, overseas regions and the like, which are left off the list of countries. */
export const DEPENDENCIES = `
  AC AI AQ AS AW AX BL BM BQ BV CC CK CP CQ CW CX DG EA EH FK FO GF GG GI GL GP GS GU HK HM IC IM IO JE KY MF MO MP MQ MS
  NC NF NU PF PM PN PR RE SH SJ SX TA TC TF TK UM VG VI WF YT`;
