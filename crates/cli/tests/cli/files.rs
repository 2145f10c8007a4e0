use std::fs;

use crate::support::Desk;

const PETS: &str = "Title: Pets\n\n\nCAT\n\n\nA1. It purrs ~ CAT\n";

#[test]
fn a_puzzle_goes_through_every_format_and_is_known_by_its_content() {
    let desk = Desk::new();
    desk.write("pets.xd", PETS);
    for pair in ["pets.xd", "a.IPUZ", "b.puz", "c.xd"].windows(2) {
        assert_eq!(desk.run(&["convert", pair[0], pair[1]]).stderr, "");
    }
    fs::rename(desk.path("b.puz"), desk.path("b.txt")).unwrap();
    for name in ["b.txt", "c.xd"] {
        assert_eq!(
            desk.run(&["show", name, "--json"]).json(),
            desk.run(&["show", "pets.xd", "--json"]).json()
        );
    }
}

#[test]
fn make_writes_each_file_asked_for() {
    let desk = Desk::new();
    desk.pipe(&["make", "-o", "a.ipuz", "-o", "a.txt"], "cat: It purrs\ntar: On roads").text();
    assert_eq!(
        desk.run(&["show", "a.ipuz", "--json"]).json()["grid"],
        desk.run(&["show", "a.txt", "--json"]).json()["grid"]
    );
}

#[test]
fn a_file_is_replaced_only_with_force() {
    let desk = Desk::new();
    desk.write("out.txt", "precious");
    desk.pipe(&["convert", "-", "out.txt"], PETS).fails_with(&["out.txt", "--force"]);
    assert_eq!(fs::read_to_string(desk.path("out.txt")).unwrap(), "precious");

    let outcome = desk.pipe(&["convert", "-", "out.txt", "--force"], PETS);
    assert!(outcome.stderr.contains("clues, the title"), "{}", outcome.stderr);
    assert_eq!(fs::read_to_string(desk.path("out.txt")).unwrap(), "CAT\n");
}

#[cfg(unix)]
#[test]
fn a_file_that_is_replaced_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;

    let desk = Desk::new();
    desk.write("key.xd", "");
    fs::set_permissions(desk.path("key.xd"), fs::Permissions::from_mode(0o600)).unwrap();
    desk.pipe(&["convert", "-", "key.xd", "--force"], PETS).text();
    assert_eq!(fs::metadata(desk.path("key.xd")).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_refusal_leaves_no_file() {
    let desk = Desk::new();
    let rebus = "Rebus: 1=OA\n\n\nC1T\n";
    desk.pipe(&["convert", "-", "out.txt"], rebus).fails_with(&["out.txt", "rebus"]);
    desk.pipe(&["convert", "-", "out.doc"], rebus).fails_with(&["out.doc", ".ipuz"]);
    desk.pipe(&["convert", "-", "absent/out.xd"], rebus).fails_with(&["no such folder"]);
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 0);
}
