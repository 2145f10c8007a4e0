//! The words that people put at the head of a column or say about a list, in capitals and without accents.

use std::collections::HashMap;
use std::sync::LazyLock;

use crosshunt_core::text;

const OVER_WORDS: &str = "\
    WORD WORDS ANSWER ANSWERS TERM TERMS ENTRY ENTRIES SOLUTION SOLUTIONS VOCABULARY VOCAB KEYWORD KEYWORDS SPELLINGS ANS \
    PALABRA PALABRAS RESPUESTA RESPUESTAS TERMINO SOLUCION VOCABULARIO \
    MOT MOTS REPONSE REPONSES TERME VOCABULAIRE WORT WORTER ANTWORT LOSUNG LOSUNGSWORT BEGRIFF VOKABEL \
    PAROLA PAROLE RISPOSTA TERMINE SOLUZIONE PALAVRA PALAVRAS RESPOSTA TERMO WOORD WOORDEN ANTWOORD \
    ORD SVAR SANA VASTAUS SLOWO HASLO ODPOWIEDZ SLOVO ODPOVED SZO VALASZ CUVANT RASPUNS \
    KELIME SOZCUK CEVAP KATA JAWABAN СЛОВО СЛОВА ОТВЕТ ОТВЕТЫ ТЕРМИН ВІДПОВІДЬ ΛΕΞΗ ΑΠΑΝΤΗΣΗ \
    单词 词语 答案 單字 単語 言葉 答え 단어 정답 كلمة الكلمة الإجابة מילה תשובה शब्द उत्तर";

const OVER_CLUES: &str = "\
    CLUE CLUES HINT HINTS DEFINITION DEFINITIONS QUESTION QUESTIONS MEANING MEANINGS DESCRIPTION \
    TRANSLATION PROMPT PISTA PISTAS DEFINICION PREGUNTA SIGNIFICADO DESCRIPCION TRADUCCION \
    INDICE INDICES TRADUCTION HINWEIS FRAGE BEDEUTUNG BESCHREIBUNG ERKLARUNG UBERSETZUNG \
    INDIZIO DEFINIZIONE DOMANDA SIGNIFICATO DICA DEFINICAO PERGUNTA OMSCHRIJVING AANWIJZING VRAAG \
    BETEKENIS LEDTRAD FRAGA VIHJE KYSYMYS PODPOWIEDZ WSKAZOWKA DEFINICJA PYTANIE NAPOVEDA OTAZKA \
    MEGHATAROZAS KERDES INDICIU DEFINITIE IPUCU SORU TANIM PETUNJUK PERTANYAAN \
    ПОДСКАЗКА ВОПРОС ОПРЕДЕЛЕНИЕ ЗНАЧЕНИЕ ОПИСАНИЕ ПЕРЕВОД ПІДКАЗКА ПИТАННЯ ΟΡΙΣΜΟΣ ΕΡΩΤΗΣΗ \
    提示 线索 释义 问题 ヒント 意味 カギ 힌트 뜻 تلميح التعريف السؤال רמז הגדרה संकेत अर्थ";

/// Over either column of flash cards, so they do not say which is which.
const OVER_EITHER: &str = "\
    FRONT BACK ENGLISH SPANISH FRENCH GERMAN ITALIAN PORTUGUESE RUSSIAN LATIN CHINESE JAPANESE ESPANOL INGLES \
    FRANCAIS ANGLAIS DEUTSCH ENGLISCH ITALIANO INGLESE PORTUGUES РУССКИЙ АНГЛИЙСКИЙ";

/// What a list gives beside its words and clues, in a column or on a line of its own.
const ASIDES: &str = "\
    EXAMPLE,EXAMPLES,EX,E.G,SENTENCE,EXAMPLE SENTENCE,SAMPLE SENTENCE,IN A SENTENCE,USAGE,SYNONYM,SYNONYMS,SYN,\
    ANTONYM,ANTONYMS,PART OF SPEECH,POS,WORD CLASS,WORD TYPE,TYPE,PRONUNCIATION,IPA,PINYIN,PLURAL,ARTICLE,GENDER,\
    LETTERS,LENGTH,LEVEL,DIFFICULTY,CATEGORY,ORIGIN,SEE ALSO,NOTE,NOTES,NB,N.B,PS,P.S,TIP,TIPS,TEACHER TIP,\
    GLOSSARY,GLOSARIO,GLOSSAIRE,GLOSSAR,GLOSSARIO,SOURCE,SUBJECT,FROM,TO,SENT,DATE,NAME,CLASS,TOPIC,HOMEWORK,REMEMBER,INSTRUCTIONS,DIRECTIONS,\
    EJEMPLO,EJ,NOTA,EXEMPLE,REMARQUE,GENRE,BEISPIEL,BEISPIELSATZ,BSP,ARTIKEL,WORTART,TIPP,ESEMPIO,ES,EXEMPLO,OBS,\
    VOORBEELD,PRZYKLAD,ORNEK,ПРИМЕР,ТРАНСКРИПЦИЯ,例句,例,例文,词性,音标,拼音,예문,مثال";

/// The parts of a course, which head a list if they have a number.
const UNITS: &str = "\
    WEEK UNIT LESSON CHAPTER PART MODULE LIST SET GROUP YEAR GRADE SECTION TOPIC ROUND \
    SEMANA UNIDAD UNIDADE LECCION CAPITULO TEMA SEMAINE UNITE LECON CHAPITRE WOCHE LEKTION KAPITEL \
    SETTIMANA UNITA LEZIONE CAPITOLO HOOFDSTUK LEKCJA ROZDZIAL УРОК ГЛАВА ТЕМА";

/// How a message to a person starts or ends.
const CHATTER: &str = "\
    HI HELLO HEY DEAR SURE CERTAINLY ABSOLUTELY HERE HERE'S THANKS THANK CHEERS REGARDS PLEASE LET HOPE ENJOY \
    HOLA CLARO AQUI GRACIAS SALUDOS BONJOUR VOICI MERCI CORDIALEMENT HALLO LIEBE HIER GERNE DANKE CIAO ECCO GRAZIE \
    OLA OI SEGUE OBRIGADA OBRIGADO ВОТ КОНЕЧНО ЗДРАВСТВУЙТЕ СПАСИБО";

static HEADINGS: LazyLock<HashMap<&str, Heading>> = LazyLock::new(|| {
    let known = [(OVER_EITHER, Heading::Either), (OVER_CLUES, Heading::Clues), (OVER_WORDS, Heading::Words)];
    known.into_iter().flat_map(|(names, heading)| names.split(' ').map(move |name| (name, heading))).collect()
});

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Words,
    Clues,
    Either,
}

impl Heading {
    /// The heading that a cell is, such as `Answer:` or `Word 2`.
    pub(super) fn exactly(cell: &str) -> Option<Self> {
        HEADINGS.get(stem(cell)?.as_str()).copied()
    }

    /// The heading that a short cell holds, such as `Spelling word`. `Word meaning` is over clues.
    pub(super) fn within(cell: &str) -> Option<Self> {
        let parts: Vec<_> = cell.split([' ', '_', '/', '-']).take(4).collect();
        let holds =
            |heading| parts.len() < 4 && parts.iter().any(|part| Self::exactly(part) == Some(heading));
        [Self::Clues, Self::Words, Self::Either].into_iter().find(|&heading| holds(heading))
    }
}

/// `Example sentence` or `Tip:`
pub(super) fn is_aside(cell: &str) -> bool {
    stem(cell).is_some_and(|name| ASIDES.split(',').any(|known| known == name))
}

/// `Unit 3` or `Chapter 12: Rivers`
pub(super) fn is_unit(cell: &str) -> bool {
    let Some((name, number)) = cell.split_once(' ') else { return false };
    number.starts_with(|c: char| c.is_ascii_digit())
        && stem(name).is_some_and(|name| UNITS.split(' ').any(|known| known == name))
}

/// `Sure! Here are ten words` or `Thanks,`
pub(super) fn is_chatter(text: &str) -> bool {
    let first =
        text.split([' ', ',', '!']).next().unwrap_or_default().trim_start_matches('¡').replace('’', "'");
    stem(&first).is_some_and(|name| CHATTER.split(' ').any(|known| known == name))
}

/// `WORD` from `Word 2:`. A cell too long to be a heading has no stem.
pub(super) fn stem(cell: &str) -> Option<String> {
    const MAX_BYTES: usize = 60;
    let name = cell.trim_matches(|c: char| c.is_ascii() && !c.is_alphabetic());
    (1..=MAX_BYTES).contains(&name.len()).then(|| text::without_accents(&name.to_uppercase()))
}
