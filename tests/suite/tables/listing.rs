//! Which files make a case, which cases run together, and in what order.

use crate::judge::data::cases::Case;
use crate::judge::data::listing::{self, Listing};
use crate::judge::data::sets::Sets;
use std::path::Path;

#[test]
fn samples_come_first_and_numbers_count_as_numbers() {
    for order in [
        "sample-2 sample-10 a.b case-9 case-10",
        "Sample1 big/sample/2 big/1",
        "1 2 10 99999999999999999999 a",
        "g2/9 g2/10 g10/1",
    ] {
        let mut files = Vec::new();
        for name in order.split(' ').rev() {
            files.push(format!("{name}.in {name}.out"));
        }
        assert_eq!(names(&list(&files.join(" ")).cases), order);
    }
}

fn list(files: &str) -> Listing {
    let folder = Path::new("testdata/p");
    listing::of_files(
        folder,
        files.split(' ').map(|file| folder.join(file)).collect(),
    )
}

fn inside(file: &Path) -> String {
    file.strip_prefix("testdata/p")
        .unwrap()
        .display()
        .to_string()
}

fn names(cases: &[Case]) -> String {
    Vec::from_iter(cases.iter().map(|case| &*case.name)).join(" ")
}

#[test]
fn one_rule_pairs_every_layout() {
    for (input, answer, name) in [
        ("1.in", "1.out", "1"),
        ("A.IN", "A.Ans", "A"),
        ("x.txt.in", "x.txt.out", "x.txt"),
        ("output.in", "output.out", "output"),
        ("in/1.in", "in/1.out", "in/1"),
        ("in/a", "out/a", "a"),
        ("in/sample_01.txt", "out/sample_01.txt", "sample_01"),
        ("in/max_00.in", "out/max_00.out", "max_00"),
        ("in/long_output.in", "out/long_output.out", "long_output"),
        ("big/Input/g/1.txt", "big/Output/g/1.txt", "big/g/1"),
        ("input/input00.txt", "output/output00.txt", "00"),
        ("tests/01", "tests/01.a", "tests/01"),
        ("input1.txt", "output1.txt", "1"),
        ("I.1", "O.1", "1"),
        ("1.in.txt", "1.out.txt", "1"),
        ("cow.in.3", "cow.ans.3", "cow.3"),
        ("input.txt", "output.txt", "input"),
    ] {
        let cases = list(&format!("{answer} {input}")).cases;
        assert_eq!(names(&cases), name);
        assert_eq!(inside(&cases[0].input), input);
        assert_eq!(inside(cases[0].expected_file().unwrap()), answer);
    }
}

#[test]
fn cases_that_look_alike_stay_apart() {
    for (files, cases) in [
        ("i.in i.out o.in o.out I.in I.out", "I i o"),
        ("input.in input.out output.in output.out", "input output"),
        ("1.in 1.out input1.txt output1.txt", "1 input1.txt"),
        ("gen_input.py gen_output.py 1.in 1.ans 1.in.statement", "1"),
    ] {
        let listing = list(files);
        assert_eq!(names(&listing.cases), cases);
        assert!(listing.cases.iter().all(|case| case.answers.len() == 1));
    }
}

#[test]
fn a_lone_input_knows_where_its_answer_belongs() {
    for (input, answer) in [
        ("x.in", "x.out"),
        ("input5.in", "input5.out"),
        ("in/a.txt", "out/a.txt"),
        ("in/a.in", "out/a.out"),
        ("input/input00.txt", "output/output00.txt"),
        ("tests/03", "tests/03.a"),
        ("input3.txt", "output3.txt"),
        ("I.2", "O.2"),
    ] {
        assert_eq!(inside(&list(input).cases[0].place_for_answer), answer);
    }
    assert!(list("input_format.txt notes.txt").cases.is_empty());
}

#[test]
fn a_packages_folders_run_by_default_and_every_set_can_be_named() {
    let cases = "test/1 Tests/1 subtask1/1 data/group_2/1 groups/1 subtask/1 big/1 big/tests/1";
    let files = cases.split(' ').map(|name| format!("{name}.in {name}.out"));
    let files = Vec::from_iter(files).join(" ") + " in/extra/1 out/extra/1";
    let sets = Sets::from_listing("p", list(&files));
    for (set, cases) in [
        (None, "Tests/1 data/group_2/1 subtask1/1 test/1"),
        (Some("test"), "1"),
        (Some("./big"), "1 tests/1"),
        (Some("extra"), "1"),
    ] {
        assert_eq!(names(&sets.cases(set).unwrap()), cases);
    }
    assert_eq!(sets.cases(Some(".")).unwrap().len(), 9);
    assert_eq!(sets.names(), ["big", "extra", "groups", "subtask"]);
}

#[test]
fn renaming_is_advised_only_where_it_would_help() {
    for (files, note) in [
        (
            "2.dat 2.sol",
            Some("2.dat, 2.sol. Rename each pair to NAME.in and NAME.out."),
        ),
        ("2.dat 3.dat", Some("2.dat, 3.dat.")),
        (
            "input3.txt",
            Some("input3.txt. `make answers` can write the answer of a lone input."),
        ),
        ("README.md gen2.py problem.yaml notes.txt 2.in", None),
    ] {
        let sets = Sets::from_listing("p", list(&format!("1.in 1.out {files}")));
        let note = note.map(|note| format!("not run, in testdata/p: {note}"));
        assert_eq!(sets.note_on_odd_files(), note);
    }
}
