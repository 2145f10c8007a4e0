//! Scripts rely on every flag that has been released. Add new ones here, and never take one out.

use std::collections::BTreeSet;

use crate::support::Workspace;

const FRONT: &str = "--plain --json --moves";
const OUTPUT: &str = "--force --rules --sheet --key --paper --word-bank --large-print --font --given \
                      --lower-case --instructions --with-clues --no-reveal --message --homework --contact";
const LIST: &str = "--encoding --from-sheet --separator --title-row --header --word-column --clue-column --where \
                    --language --fold-accents --keep-punctuation --use-lines --keep-trimmings --clues";

#[test]
fn each_command_has_the_flags_that_were_promised() {
    let play =
        "--rules --size --word --words --theme --seed --name --dialect --save --restart --level --guide";
    let make = "--theme -o --output --json --title --author --size --islands --count --copies --keep --strict \
                --seed --effort --threads --level --pieces";
    let fill = "--size --keep --suggest -o --output --json --title --author --seed --effort --threads \
                --dictionary --min-score --ban --prefer --style --symmetry --allow-forms";
    let fill_list = LIST.replace("--keep-punctuation", "");
    for (command, promised) in [
        ("play", [play, FRONT, LIST]),
        ("daily", ["--date --rules", FRONT, ""]),
        ("resume", [FRONT, "", ""]),
        ("stats", ["--json", "", ""]),
        ("export", ["--force", "", ""]),
        ("import", ["", "", ""]),
        ("themes", ["", "", ""]),
        ("make", [make, OUTPUT, LIST]),
        ("fill", [fill, OUTPUT, &fill_list]),
        ("words", ["--json", LIST, ""]),
        ("convert", [OUTPUT, "--encoding --language", ""]),
        ("booklet", [OUTPUT, "-o --output --pieces --clues --encoding --language", ""]),
        ("show", ["--json --encoding", "--report --dictionary --language --fold-accents", ""]),
    ] {
        let help = Workspace::new().run(&[command, "--help"]).text();
        let words = help.lines().map(|line| line.split([' ', ',']).filter(|word| !word.is_empty()));
        let flags: BTreeSet<_> =
            words.flat_map(|words| words.take_while(|word| word.starts_with('-'))).collect();
        let promised = promised.iter().flat_map(|flags| flags.split_whitespace()).chain(["-h", "--help"]);
        assert_eq!(flags, promised.collect(), "{command}");
    }
}

#[test]
fn flags_that_cannot_go_together_are_bad_usage() {
    for (args, cause) in [
        ("play --dialect python --rules hunt", "error: --dialect is a form of the classic game"),
        ("play --separator tab", "error: the options for a word list need one"),
        ("words a.csv --where Week", "error: invalid value 'Week'"),
        ("words a.csv --encoding klingon", "error: invalid value 'klingon'"),
        ("play --level 3", "error: --level is for deduce"),
        ("play --rules deduce --level 6", "error: invalid value '6'"),
        ("play --guide --rules hunt", "error: --guide teaches deduce"),
        ("daily --rules solve", "error: invalid value 'solve'"),
        ("fill grid.txt --size 5x5", "error: the argument '[GRID]' cannot be used with '--size"),
        ("fill grid.txt --style lattice", "error: the argument '[GRID]' cannot be used with '--style"),
        (
            "fill --size 5x5 --header yes",
            "error: the options for a list's sheet, rows and columns need --prefer",
        ),
        ("fill grid.txt --suggest seven", "error: invalid value 'seven'"),
        ("make --theme food --level 3", "error: --level is for"),
        ("make --theme food --copies 2", "error: --copies needs a PDF"),
        ("make --theme food -o a.xd -o a.xd", "error: -o names a.xd twice"),
    ] {
        let outcome = Workspace::new().run(&args.split(' ').collect::<Vec<_>>());
        assert_eq!(outcome.code, Some(2), "{args}");
        assert!(outcome.stderr.starts_with(cause), "{}", outcome.stderr);
    }
}
