//! A few senses of our own, in the format of WordNet's files.

use std::collections::BTreeMap;
use std::fmt::Write;

/// Each noun's senses come commonest first. A `!` marks one as an obscenity.
const NOUNS: [(&str, &str); 15] = [
    ("obscenity", "a rude word"),
    ("karyon", "the charged middle of an atom, made of protons and neutrons"),
    ("karyon", "(biology) the part of a living cell that holds its chromosomes; \"a karyon was stained\""),
    ("nucleon", "a proton or a neutron in an atom"),
    ("deuteron", "a charged atom with one proton and one neutron"),
    ("triton", "an atom with a proton and two neutrons"),
    ("centriole", "a tube in a living cell that moves its chromosomes"),
    ("chromatid", "a strand of the chromosomes in a dividing cell"),
    ("plasmodesma", "a channel that joins one living cell to the next"),
    ("deliquescence", "the act of deliquescing; a turning to liquid by taking up water from the air"),
    ("quoin", "!a rude thing to call somebody"),
    ("quoin", "a stone that forms the corner of a wall"),
    ("zymase", "any of several enzymes that turn sugar into alcohol"),
    (
        "oxbow",
        "a curved lake that is left beside a river after a flood has cut through the neck of a bend, especially on a wide plain \
         where the water is slow",
    ),
    ("zyzzyva", "a weevil"),
];

pub(crate) fn files() -> [String; 8] {
    let (nouns, noun_index) = part('n', &NOUNS);
    let [(verbs, verb_index), (adjectives, adjective_index), (adverbs, adverb_index)] =
        [('v', "zonk"), ('a', "zonal"), ('r', "zestily")]
            .map(|(letter, word)| part(letter, &[(word, "something else")]));
    [nouns, verbs, adjectives, adverbs, noun_index, verb_index, adjective_index, adverb_index]
}

/// A data file and its index.
fn part(letter: char, senses: &[(&str, &str)]) -> (String, String) {
    let (mut data, mut offsets) = (String::new(), BTreeMap::<&str, Vec<String>>::new());
    for &(word, gloss) in senses {
        let offset = format!("{:08}", data.len());
        let (pointers, gloss) =
            gloss.strip_prefix('!').map_or(("000", gloss), |gloss| ("001 ;u 00000000 n 0000", gloss));
        writeln!(data, "{offset} 03 {letter} 01 {word} 0 {pointers} | {gloss}  ").unwrap();
        offsets.entry(word).or_default().push(offset);
    }
    let line = |(word, offsets): (&&str, &Vec<String>)| {
        format!("{word} {letter} {0} 0 {0} 0 {1}  \n", offsets.len(), offsets.join(" "))
    };
    (data, offsets.iter().map(line).collect::<Vec<_>>().concat())
}
