//! Converting and writing files.

use std::fs;

use crate::support::Workspace;

const PETS: &str = "Title: Pets\n\n\nCAT\n\n\nA1. It purrs ~ CAT\n";

#[test]
fn a_puzzle_goes_through_every_format_and_is_known_by_its_content() {
    let workspace = Workspace::new();
    workspace.write("pets.xd", PETS);
    for pair in ["pets.xd", "a.IPUZ", "b.puz", "c.xd"].windows(2) {
        assert_eq!(workspace.run(&["convert", pair[0], pair[1]]).stderr, "");
    }
    fs::rename(workspace.path("b.puz"), workspace.path("b.txt")).unwrap();
    for name in ["b.txt", "c.xd"] {
        assert_eq!(
            workspace.run(&["show", name, "--json"]).json(),
            workspace.run(&["show", "pets.xd", "--json"]).json()
        );
    }
}

#[test]
fn make_writes_each_file_asked_for() {
    let workspace = Workspace::new();
    workspace.pipe(&["make", "-o", "a.ipuz", "-o", "a.txt"], "cat: It purrs\ntar: On roads").text();
    assert_eq!(
        workspace.run(&["show", "a.ipuz", "--json"]).json()["grid"],
        workspace.run(&["show", "a.txt", "--json"]).json()["grid"]
    );
}

#[test]
fn a_file_is_replaced_only_with_force() {
    let workspace = Workspace::new();
    workspace.write("out.txt", "precious");
    workspace.pipe(&["convert", "-", "out.txt"], PETS).fails_with(&["out.txt", "--force"]);
    assert_eq!(fs::read_to_string(workspace.path("out.txt")).unwrap(), "precious");

    let outcome = workspace.pipe(&["convert", "-", "out.txt", "--force"], PETS);
    assert!(outcome.stderr.contains("clues, the title"), "{}", outcome.stderr);
    assert_eq!(fs::read_to_string(workspace.path("out.txt")).unwrap(), "CAT\n");
}

#[test]
fn an_input_is_never_replaced_and_nothing_else_is_written() {
    let workspace = Workspace::new();
    workspace.write("words.txt", "tiger\nzebra\n");
    fs::hard_link(workspace.path("words.txt"), workspace.path("link.txt")).unwrap();
    for command in [
        "make words.txt -o words.txt",
        "make words.txt -o first.xd -o ./words.txt --force",
        "make words.txt -o link.txt --force",
        "convert words.txt words.txt --force",
    ] {
        workspace.run(&command.split(' ').collect::<Vec<_>>()).fails_with(&["is the input"]);
    }
    let list = fs::File::open(workspace.path("words.txt")).unwrap();
    let redirected = workspace.command(&["make", "-o", "words.txt", "--force"]).stdin(list).output().unwrap();
    assert!(!redirected.status.success());

    assert_eq!(fs::read_to_string(workspace.path("words.txt")).unwrap(), "tiger\nzebra\n");
    assert!(!workspace.path("first.xd").exists());
}

#[cfg(unix)]
#[test]
fn a_file_that_is_replaced_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;

    let workspace = Workspace::new();
    workspace.write("key.xd", "");
    fs::set_permissions(workspace.path("key.xd"), fs::Permissions::from_mode(0o600)).unwrap();
    workspace.pipe(&["convert", "-", "key.xd", "--force"], PETS).text();
    assert_eq!(fs::metadata(workspace.path("key.xd")).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_refusal_leaves_no_file() {
    let workspace = Workspace::new();
    let rebus = "Rebus: 1=OA\n\n\nC1T\n";
    workspace.pipe(&["convert", "-", "out.txt"], rebus).fails_with(&["out.txt", "rebus"]);
    workspace.pipe(&["convert", "-", "out.doc"], rebus).fails_with(&["out.doc", ".ipuz"]);
    workspace.pipe(&["convert", "-", "absent/out.xd"], rebus).fails_with(&["no such folder"]);
    assert_eq!(fs::read_dir(workspace.path("")).unwrap().count(), 0);
}

#[test]
fn what_a_killed_program_left_beside_an_output_is_removed_once_it_is_old() {
    let workspace = Workspace::new();
    workspace.write("pets.xd", PETS);
    let names = [".tmp-crosshunt-old", ".tmp-crosshunt-new", ".tmp-of-another-program"];
    names.iter().for_each(|name| workspace.write(name, ""));
    for name in [names[0], names[2]] {
        let file = fs::File::options().write(true).open(workspace.path(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    workspace.run(&["convert", "pets.xd", "pets.ipuz"]).text();
    assert_eq!(names.map(|name| workspace.path(name).exists()), [false, true, true]);
}

#[test]
fn copies_with_too_much_text_in_all_are_refused_with_a_number_that_would_do() {
    let workspace = Workspace::new();
    let clue = "long ".repeat(10_000);
    workspace.write("long.txt", format!("tiger\t{clue}\notter\t{clue}\nhorse\t{clue}\n"));
    let outcome = workspace.run(&["make", "long.txt", "--copies", "200", "-o", "class.pdf"]);
    outcome.fails_with(&["limit of 3 MB", "--copies 20"]);
}
