import { LEVELS, type Level } from '../words/level';

export type Role = 'entry' | 'clue' | 'date' | 'level' | 'mode' | 'language' | 'other';

export interface Heading {
  readonly role: Role;
  /** Of two columns with one role, the lower rank is read. */
  readonly rank: number;
  /** "Word" or "clue" in a first row is almost always a heading, whereas "answer" or "back" may be an entry. */
  readonly isSeldomEntry?: boolean;
  /** In JSON, a key such as "name" or "title" may name a whole group of entries, rather than one entry. */
  readonly mayNameGroup?: boolean;
  /** The heading is a word of these languages, or is the name of this one. */
  readonly languages: readonly string[];
}

/** Each line of `WORDS` has these parts, in this order. */
const PARTS: readonly Omit<Heading, 'rank' | 'languages'>[] = [
  { role: 'entry', isSeldomEntry: true },
  { role: 'entry' },
  { role: 'entry', mayNameGroup: true },
  { role: 'clue', isSeldomEntry: true },
  { role: 'clue' },
  { role: 'date' },
  { role: 'level' },
  { role: 'mode' },
  { role: 'other' },
  { role: 'language' },
];

/** The words are model-written. Within a part, the preferred word is first. The last part names the language. */
const WORDS: Readonly<Record<string, string>> = {
  en: `word words headword lemma vocabulary vocab | term terms entry entries phrase phrases secret answer answers solution front
    | name names text idiom expression spelling spellings title puzzle quote proverb item items animal country state city movie film
    | clue clues hint hints meaning meanings definition definitions
    | question questions description synonym desc def gloss explanation prompt riddle tip translation back fact capital habitat author artist
    | date dates dailydate data | level difficulty | mode
    | id no nr num number index rank count frequency freq score points length category topic theme type pos partofspeech tag tags
    group unit week lesson note notes example language source pronunciation code year genre
    | en english inglés anglais englisch inglese engels angielski английский ingilizce inggris 英語 英语 영어`,
  es: `palabra palabras vocabulario | término términos frase respuesta respuestas solución anverso frente | nombre animal
    | pista pistas significado definición | pregunta preguntas descripción traducción reverso dorso | fecha | nivel dificultad | modo
    | número categoría tema | es spanish español espanhol espagnol spanisch spagnolo`,
  fr: `mot mots | terme termes phrase réponse réponses solution recto | nom | indice indices signification définition
    | question description sens traduction verso | date | niveau difficulté | mode | catégorie | fr french français francés französisch`,
  de: `wort wörter woerter vokabel vokabeln | begriff begriffe antwort lösung lösungswort vorderseite | name
    | hinweis hinweise tipp bedeutung definition | frage fragen beschreibung erklärung übersetzung rückseite | datum
    | stufe niveau schwierigkeit | modus | nummer kategorie thema | de german deutsch alemán allemand tedesco немецкий`,
  pt: `palavra palavras | termo frase resposta frente | nome animal | dica dicas pista pistas significado definição
    | pergunta descrição tradução verso | data | nível dificuldade | modo | categoria tema | pt portuguese português portugiesisch`,
  it: `parola parole | termine frase risposta soluzione fronte | nome | indizio indizi suggerimento significato definizione
    | domanda descrizione traduzione retro | data | livello difficoltà | modo modalità | categoria | italian italiano italienisch italien`,
  nl: `woord woorden | antwoord voorkant | naam | aanwijzing betekenis definitie | vraag omschrijving vertaling achterkant | datum
    | niveau | modus | nummer | nl dutch nederlands niederländisch`,
  pl: `słowo słowa słówko wyraz | hasło pojęcie odpowiedź przód | nazwa | wskazówka podpowiedź znaczenie definicja
    | pytanie opis tłumaczenie tył | data | poziom trudność | tryb | kategoria | pl polish polski polnisch`,
  ru: `слово слова | термин фраза ответ лицеваясторона | название | подсказка подсказки значение определение
    | вопрос описание перевод обратнаясторона | дата | уровень сложность | режим | номер категория | ru russian русский russisch`,
  uk: 'слово слова | термін фраза відповідь | | підказка значення визначення | питання переклад | дата | рівень | режим | | ukrainian українська',
  tr: `kelime kelimeler sözcük | terim cevap yanıt ön önyüz | | ipucu anlam anlamı tanım | soru açıklama çeviri arka arkayüz | tarih
    | seviye zorluk | mod | kategori | tr turkish türkçe türkisch`,
  id: `kata kosakata | istilah jawaban depan | nama | petunjuk arti makna definisi | pertanyaan deskripsi terjemahan belakang
    | tanggal | tingkat | mode | kategori | indonesian indonesia`,
  vi: 'từ từvựng | thuậtngữ đápán mặttrước | | gợiý nghĩa ýnghĩa địnhnghĩa | câuhỏi mặtsau | ngày | cấpđộ | chếđộ | | vietnamese tiếngviệt',
  ar: `كلمة الكلمة كلمات الكلمات | مصطلح المصطلح جواب الجواب إجابة الإجابة الأمام | | تلميح التلميح دليل معنى المعنى تعريف التعريف
    | سؤال السؤال وصف الوصف ترجمة الترجمة الخلف | تاريخ التاريخ | مستوى المستوى | وضع الوضع | | arabic العربية`,
  fa: 'کلمه واژه | اصطلاح جواب | | راهنما معنی تعریف | سوال | تاریخ | سطح | حالت | | persian فارسی',
  ur: 'لفظ الفاظ | اصطلاح جواب | | اشارہ معنی مطلب تعریف | سوال | تاریخ | سطح | | | urdu اردو',
  hi: 'शब्द | पद उत्तर सामने | | संकेत सुराग अर्थ मतलब परिभाषा | प्रश्न सवाल विवरण अनुवाद पीछे | तारीख दिनांक तिथि | स्तर | मोड | | hindi हिंदी',
  bn: 'শব্দ | পদ উত্তর সামনে | | ইঙ্গিত সূত্র অর্থ সংজ্ঞা | প্রশ্ন অনুবাদ পিছনে | তারিখ | স্তর | মোড | | bengali বাংলা',
  ja: `単語 たんご 言葉 ことば | 用語 答え 表 表面 | 名前 | ヒント 意味 いみ 定義 | 質問 問題 説明 訳 翻訳 裏 裏面 | 日付 | レベル 難易度 | モード |
    | japanese 日本語`,
  zh: '单词 單詞 词 词语 词汇 | 术语 答案 正面 | | 提示 线索 意思 含义 释义 定义 | 问题 描述 翻译 背面 | 日期 | 难度 | 模式 | | zh chinese 中文',
  ko: '단어 낱말 | 용어 정답 답 앞면 | | 힌트 단서 뜻 의미 정의 | 질문 문제 설명 번역 뒷면 | 날짜 | 난이도 | 모드 | | ko korean 한국어',
  el: 'λέξη | | | ορισμός | | ημερομηνία | επίπεδο | | | greek ελληνικά',
  he: 'מילה | | | רמז הגדרה | | תאריך | רמה | | | hebrew עברית',
  th: 'คำ คำศัพท์ | | | คำใบ้ ความหมาย | | วันที่ | ระดับ | | | thai ไทย',
  la: '| | | | | | | | | latin latein latina',
};

/** The words for easy, medium and hard are in the order of `LEVELS`. They are model-written too. */
const LEVEL_WORDS = [
  'easy fácil facile leicht einfach makkelijk łatwy łatwe легко лёгкий легкий kolay mudah dễ سهل آسان आसान সহজ 簡単 简单 쉬움 εύκολο קל ง่าย',
  `medium medio media moyen mittel gemiddeld średni średnie средне средний середній orta sedang trungbình متوسط درمیانہ मध्यम মাঝারি
    普通 中等 보통 μέτριο בינוני ปานกลาง`,
  `hard difficult difícil difficile schwer schwierig moeilijk trudny trudne сложно сложный трудный складний zor sulit khó صعب سخت مشکل
    कठिन কঠিন 難しい 困难 어려움 δύσκολο קשה ยาก`,
].map((line) => folded(line).split(/\s+/));

/** What follows one of these words only explains the heading, as in "word to guess" or "mot à deviner". */
const LINKS = ['to', 'of', 'for', 'or', 'in', 'a', 'de', 'del', 'o', 'ou', 'oder', 'text'];
const RANKS_IN_A_PART = 100;

let known: Map<string, Heading> | undefined;

/** Recognises "Clue", "CLUES:" and "Hint (optional)". It ranks "secret_word" and "Word or phrase" below those. */
export function headingOf(cell: string): Heading | undefined {
  if (cell === '#' || cell === '№') return headingOf('number');
  if (cell.length > 60) return undefined;
  known ??= allHeadings();
  if (known.has(cell.toLowerCase())) return known.get(cell.toLowerCase());
  const words = wordsIn(cell);
  const whole = known.get(words.join(''));
  const isLinked = words.length < 5 && LINKS.includes(words[1]);
  if (whole || (words.length !== 2 && !isLinked)) return whole;
  // The last word says what a column holds: "word count" is a count, and "due date" is no daily's date.
  const part = known.get(words[isLinked ? 0 : 1]);
  const rank = (part?.rank ?? 0) + PARTS.length * RANKS_IN_A_PART;
  return part && { ...part, role: part.role === 'date' ? 'other' : part.role, rank, isSeldomEntry: false };
}

/** Returns true for a cell such as "Word", which heads the entries and is seldom one of them. */
export function namesEntries(cell: string): boolean {
  return headingOf(cell)?.role === 'entry' && headingOf(cell)?.isSeldomEntry === true;
}

/** Recognises "easy", "FÁCIL" and "Easy words". */
export function levelOf(cell: string): Level | undefined {
  const words = wordsIn(cell.slice(0, 60)).filter((word) => headingOf(word)?.role !== 'entry');
  return LEVELS[LEVEL_WORDS.findIndex((names) => names.includes(words.join('')))];
}

function wordsIn(cell: string): string[] {
  return folded(cell.replace(/\(.*\)/, '').replace(/([a-z])([A-Z])/g, '$1 $2')).match(/[\p{L}\p{M}]+/gu) ?? [];
}

function allHeadings(): Map<string, Heading> {
  const headings = new Map<string, Heading>();
  for (const [language, line] of Object.entries(WORDS)) {
    for (const [part, words] of folded(line).split('|').entries()) {
      for (const [place, word] of (words.match(/\S+/g) ?? []).entries()) {
        const rank = part * RANKS_IN_A_PART + (PARTS[part].role === 'language' ? 0 : place);
        const first = headings.get(word) ?? { ...PARTS[part], rank, languages: [] };
        headings.set(word, { ...first, languages: [...first.languages, language] });
      }
    }
  }
  return headings;
}

function folded(text: string): string {
  const decomposed = text.normalize('NFKD').toLowerCase();
  return decomposed.replace(/[\u0300-\u036f]/g, '').replaceAll('ı', 'i');
}
