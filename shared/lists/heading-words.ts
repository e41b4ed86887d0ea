export type Role = 'entry' | 'clue' | 'date' | 'level' | 'mode' | 'language' | 'other';

/** Few lists begin with a telling word, such as "clue". More begin with a usual one, "back", or a weak one, "animal". */
type Strength = 'telling' | 'usual' | 'weak';

export interface Heading {
  readonly role: Role;
  /** Of two columns with one role, the lower rank is read. */
  readonly rank: number;
  readonly strength: Strength;
  /** The code of the language that it names. */
  readonly language?: string;
}

/** Model-written, in English and the most used languages. One string for each meaning, the best for its role first. */
const WORDS: readonly [role: Role, strength: Strength, words: string][] = [
  [
    'entry',
    'telling',
    `word words headword lemma vocabulary vocab palabra palabras vocabulario mot mots wort wörter vokabel vokabeln
    palavra palavras parola parole woord woorden słowo słowa słówko wyraz слово слова kelime kelimeler sözcük kata kosakata từ
    từvựng كلمة الكلمة كلمات الكلمات لفظ الفاظ کلمه واژه शब्द শব্দ 単語 たんご 言葉 ことば 单词 單詞 词 词语 词汇 단어 낱말 λέξη מילה คำ คำศัพท์`,
  ],
  [
    'entry',
    'usual',
    `term terms entry entries phrase phrases secret término términos frase terme termes begriff begriffe termo
    termine termin pojęcie термин термін фраза terim istilah thuậtngữ مصطلح المصطلح اصطلاح पद পদ 用語 术语 용어`,
  ],
  [
    'entry',
    'usual',
    `answer answers solution respuesta respuestas solución réponse réponses antwort lösung lösungswort resposta
    risposta soluzione antwoord odpowiedź hasło ответ відповідь cevap yanıt jawaban đápán جواب الجواب إجابة الإجابة उत्तर উত্তর 答え 答案
    정답 답`,
  ],
  [
    'entry',
    'usual',
    `front anverso frente recto vorderseite fronte voorkant przód лицеваясторона ön önyüz depan mặttrước الأمام
    सामने সামনে 表 表面 正面 앞면`,
  ],
  [
    'entry',
    'usual',
    'name names text idiom expression spelling spellings nombre nom nome naam nazwa название nama 名前',
  ],
  ['entry', 'weak', 'title puzzle quote proverb item animal country state city movie film'],
  [
    'clue',
    'telling',
    `clue clues pista pistas indice indices hinweis hinweise indizio indizi aanwijzing wskazówka подсказка подсказки
    підказка ipucu petunjuk gợiý تلميح التلميح دليل اشارہ راهنما संकेत सुराग ইঙ্গিত সূত্র ヒント 提示 线索 힌트 단서 רמז คำใบ้`,
  ],
  [
    'clue',
    'usual',
    `question questions pregunta preguntas frage fragen pergunta domanda vraag pytanie вопрос питання soru pertanyaan
    câuhỏi سؤال السؤال سوال प्रश्न सवाल প্রশ্ন 質問 問題 问题 질문 문제`,
  ],
  [
    'clue',
    'telling',
    `hint hints tipp dica dicas suggerimento podpowiedź meaning meanings significado signification bedeutung significato
    betekenis znaczenie значение значення anlam anlamı arti makna nghĩa ýnghĩa معنى المعنى معنی مطلب अर्थ मतलब অর্থ 意味 いみ 意思 含义
    释义 뜻 의미 ความหมาย definition definitions definición definição definizione definitie definicja определение визначення tanım
    definisi địnhnghĩa تعريف التعريف تعریف परिभाषा সংজ্ঞা 定義 定义 정의 ορισμός הגדרה`,
  ],
  [
    'clue',
    'usual',
    `description descripción beschreibung erklärung descrição descrizione omschrijving opis описание açıklama deskripsi
    وصف الوصف विवरण 説明 描述 설명 synonym desc def gloss explanation prompt riddle tip sens translation traducción traduction übersetzung
    tradução traduzione vertaling tłumaczenie перевод переклад çeviri terjemahan ترجمة الترجمة अनुवाद অনুবাদ 訳 翻訳 翻译 번역`,
  ],
  [
    'clue',
    'usual',
    `back reverso dorso verso rückseite retro achterkant tył обратнаясторона arka arkayüz belakang mặtsau الخلف पीछे
    পিছনে 裏 裏面 背面 뒷면`,
  ],
  ['clue', 'weak', 'fact capital habitat author artist'],
  [
    'date',
    'usual',
    `date dates dailydate fecha datum data дата tarih tanggal ngày تاريخ التاريخ تاریخ तारीख दिनांक तिथि তারিখ 日付 日期 날짜`,
  ],
  [
    'level',
    'usual',
    `level difficulty nivel dificultad niveau difficulté stufe schwierigkeit dificuldade livello difficoltà poziom уровень
    сложность рівень seviye zorluk tingkat cấpđộ مستوى المستوى سطح स्तर স্তর レベル 難易度 难度 난이도`,
  ],
  ['mode', 'usual', 'mode modo modus modalità tryb режим mod chếđộ وضع الوضع حالت मोड মোড モード 模式 모드'],
  [
    'other',
    'usual',
    `id no nr num number index rank count frequency freq score points length category topic theme type
    pos partofspeech tag tags group unit week lesson note notes example language source pronunciation code year genre número categoría tema
    catégorie nummer kategorie thema categoria kategoria номер категория kategori`,
  ],
];

const LANGUAGES: Readonly<Record<string, string>> = {
  en: 'en english inglés anglais englisch inglese английский',
  es: 'es spanish español espagnol spanisch',
  fr: 'fr french français francés französisch',
  de: 'de german deutsch alemán allemand',
  it: 'italian italiano',
  pt: 'pt portuguese português',
  nl: 'nl dutch nederlands',
  pl: 'pl polish polski',
  ru: 'ru russian русский',
  tr: 'tr turkish türkçe',
  ar: 'arabic العربية',
  hi: 'hindi हिंदी',
  ja: 'japanese 日本語',
  zh: 'zh chinese',
  ko: 'ko korean',
  la: 'latin',
};

/** What follows one of these only explains: "word to guess", "mot à deviner". */
const LINKS = ['to', 'of', 'for', 'or', 'in', 'a', 'de', 'del', 'o', 'ou', 'oder', 'text'];

let known: Map<string, Heading> | undefined;

/** "Clue", "CLUES:", "Hint (optional)" and, less surely, "secret_word", "Clue 1" or "Word or phrase". */
export function headingOf(cell: string): Heading | undefined {
  if (cell === '#' || cell === '№') return headingOf('number');
  if (cell.length > 60) return undefined;
  known ??= new Map([
    ...WORDS.flatMap(([role, strength, words], rank) => headingsOf(words, { role, rank, strength })),
    ...Object.entries(LANGUAGES).flatMap(([language, words]) =>
      headingsOf(words, { role: 'language', rank: 0, strength: 'usual', language }),
    ),
  ]);
  const words = wordsIn(cell.replace(/\(.*\)/, '').replace(/([a-z])([A-Z])/g, '$1 $2'));
  const whole = known.get(words.join(''));
  const isLinked = words.length < 5 && LINKS.includes(words[1]);
  if (whole || (words.length !== 2 && !isLinked)) return whole;
  // Otherwise the last word says what a column holds: "word count" is a count, and "date added" is no daily's date.
  const part = known.get(words[isLinked ? 0 : 1]);
  return part && { role: part.role === 'date' ? 'other' : part.role, rank: part.rank + WORDS.length, strength: 'weak' };
}

function headingsOf(words: string, heading: Heading): [string, Heading][] {
  return words.split(/\s+/).map((word) => [wordsIn(word).join(''), heading]);
}

function wordsIn(text: string): string[] {
  const bare = text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('ı', 'i');
  return bare.match(/[\p{L}\p{M}]+/gu) ?? [];
}
