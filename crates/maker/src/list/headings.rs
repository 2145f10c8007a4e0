//! The words that people put at the head of a column, in capitals and without accents.

use crosshunt_core::text;

const OVER_WORDS: &str = "\
    WORD WORDS ANSWER ANSWERS TERM TERMS ENTRY ENTRIES SOLUTION SOLUTIONS VOCABULARY VOCAB KEYWORD \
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Words,
    Clues,
    Either,
}

impl Heading {
    /// The heading that a cell is, such as `Answer:` or `Word 2`.
    pub(super) fn exactly(cell: &str) -> Option<Self> {
        let name = stem(cell)?;
        let known = [(OVER_WORDS, Self::Words), (OVER_CLUES, Self::Clues), (OVER_EITHER, Self::Either)];
        let found = known.into_iter().find(|(names, _)| names.split(' ').any(|known| known == name));
        found.map(|(_, heading)| heading)
    }

    /// The heading that a short cell holds, such as `Spelling word`. `Word meaning` is over clues.
    pub(super) fn within(cell: &str) -> Option<Self> {
        let parts: Vec<_> = cell.split([' ', '_', '/', '-']).take(4).collect();
        let holds =
            |heading| parts.len() < 4 && parts.iter().any(|part| Self::exactly(part) == Some(heading));
        [Self::Clues, Self::Words, Self::Either].into_iter().find(|&heading| holds(heading))
    }
}

/// `WORD` from `Word 2:`. A cell too long to be a heading has no stem.
pub(super) fn stem(cell: &str) -> Option<String> {
    const MAX_BYTES: usize = 60;
    let name = cell.trim_matches(|c: char| c.is_ascii() && !c.is_alphabetic());
    (1..=MAX_BYTES).contains(&name.len()).then(|| text::without_accents(&name.to_uppercase()))
}
