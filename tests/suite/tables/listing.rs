//! Which files make a case, which cases run together, and in what order.

use crate::judge::data::cases::Case;
use crate::judge::data::listing::{self, Listing};
use crate::judge::data::sets::Sets;
use crate::problems::random::Random;
use std::collections::BTreeSet;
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
        ("task.in.1a", "task.out.1a", "task.1a"),
        ("cow.in.big", "cow.out.big", "cow.big"),
        ("in/1.csv", "out/1.csv", "1.csv"),
        ("input/input1.txt", "input/output1.txt", "input/1"),
        ("test_in/1.txt", "test_out/1.txt", "test/1"),
        (
            "in_out_of_range.txt",
            "out_out_of_range.txt",
            "out_of_range",
        ),
        ("1/input.txt", "1/output.txt", "1/input"),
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
            Some("input3.txt. `make answers` can write a lone input's answer, with a program that you trust as SRC=."),
        ),
        ("1.in~ 1.out~", Some("1.in~, 1.out~.")),
        ("in/2.json out/2.json", Some("in/2.json, out/2.json.")),
        (
            "big.dat big.res",
            Some("big.dat, big.res. Rename each pair to NAME.in and NAME.out."),
        ),
        ("output2.txt", Some("output2.txt.")),
        ("README.md gen2.py problem.yaml notes.txt 2.in", None),
    ] {
        let sets = Sets::from_listing("p", list(&format!("1.in 1.out {files}")));
        let note = note.map(|note| format!("not run, in testdata/p: {note}"));
        assert_eq!(sets.note_on_odd_files(), note);
    }
}

#[test]
fn half_a_pair_is_a_case_only_in_the_problems_naming() {
    for (pairs, half, is_a_case) in [
        ("1.in 1.out", "2.ans", true),
        ("input1.txt output1.txt", "output2.txt", true),
        ("input1.txt output1.txt", "input2.txt", true),
        ("in/a.txt out/a.txt", "out/b.txt", true),
        ("tests/01 tests/01.a", "tests/02.a", true),
        ("task.in.1a task.out.1a", "task.out.2", true),
        ("I.1 O.1", "O.2", true),
        ("1/input.txt 1/output.txt", "2/output.txt", true),
        ("1.in 1.out input1.txt output1.txt", "output2.txt", true),
        ("1.in 1.out", "output2.txt", false),
        ("1.in 1.out", "out/1.txt", false),
        ("input1.txt output1.txt", "a.out", false),
        ("input1.txt output1.txt", "my_output2.txt", false),
        ("input1.txt output1.txt", "output2.log", false),
        ("input1.txt output1.txt", "output.txt", false),
        ("1/input.txt 1/output.txt", "output.txt", false),
        ("in/1.csv out/1.csv", "in/notes", false),
        ("tests/01 tests/01.a", "libfast.a", false),
    ] {
        let files = format!("{pairs} {half}");
        let cases = list(&files).cases;
        let whole = cases.iter().filter(|case| case.is_whole()).count();
        assert_eq!(whole, pairs.split(' ').count() / 2, "{files}");
        assert_eq!(cases.len() - whole, usize::from(is_a_case), "{files}");
        let note = Sets::from_listing("p", list(&files)).note_on_odd_files();
        assert_eq!(
            note.is_some_and(|note| note.contains(half)),
            !is_a_case,
            "{files}"
        );
    }
}

#[test]
fn inputs_that_wait_for_their_answers_do_not_pair_with_each_other() {
    let cases = list("in/i.txt in/o.txt in/point_in.txt in/point_out.txt in/o.txt~").cases;
    let answers: Vec<String> = cases
        .iter()
        .map(|case| inside(&case.place_for_answer))
        .collect();
    assert_eq!(
        answers.join(" "),
        "out/i.txt out/o.txt out/point_in.txt out/point_out.txt"
    );
    assert!(cases.iter().all(Case::is_a_lone_input));
}

/// An input and its answer, with `*` for the case's name and `#` for a number.
const LAYOUTS: [(&str, &str); 12] = [
    ("*.in", "*.out"),
    ("data/secret/*.in", "data/secret/*.ans"),
    ("in/*.txt", "out/*.txt"),
    ("in/*", "out/*"),
    ("in/*.in", "out/*.out"),
    ("tests/*", "tests/*.a"),
    ("input_*.txt", "output_*.txt"),
    ("input/input#.txt", "output/output#.txt"),
    ("*.in.txt", "*.out.txt"),
    ("*.in.#a", "*.out.#a"),
    ("case_*/input.txt", "case_*/output.txt"),
    ("I.#", "O.#"),
];

fn random_name(random: &mut Random) -> String {
    const WORDS: [&str; 9] = ["in", "out", "i", "o", "ans", "point", "a", "1", "02"];
    let words: Vec<&str> = (0..=random.below(3)).map(|_| random.pick(&WORDS)).collect();
    words.join(random.pick(&["_", "-"]))
}

#[test]
fn whatever_the_names_and_the_litter_exactly_the_intended_cases_run() {
    const ENDINGS: [&str; 9] = [
        "~",
        ".bak",
        ".orig",
        ".gz",
        ".7z",
        ".save",
        ".off",
        ".~1~",
        ":Zone.Identifier",
    ];
    const LOOSE: [&str; 6] = [
        "README",
        "in/README",
        "notes.txt",
        "input.txt output.txt",
        "in.zip out.zip",
        "gen1.py",
    ];
    let mut random = Random::new(19);
    for round in 0..3000 {
        let (input, answer) = LAYOUTS[round % LAYOUTS.len()];
        let mut intended = BTreeSet::new();
        let mut files = BTreeSet::new();
        for _ in 0..=random.below(8) {
            let (name, number) = (random_name(&mut random), random.below(12).to_string());
            let pair = [input, answer].map(|file| file.replace('*', &name).replace('#', &number));
            // Some copies outlive their originals. Without an extension, that cannot be told.
            let is_kept = intended.is_empty() || !input.contains('.') || random.below(4) > 0;
            if is_kept {
                intended.insert(pair.clone());
                files.extend(pair.clone());
            }
            let ending = random.pick(&ENDINGS);
            let is_known = input.contains('.') || !matches!(ending, ".save" | ".off");
            if is_known {
                files.extend(
                    pair.iter()
                        .take(random.below(3))
                        .map(|file| format!("{file}{ending}")),
                );
            }
        }
        files.extend(random.pick(&LOOSE).split(' ').map(String::from));

        let files = Vec::from_iter(files).join(" ");
        let mut found = BTreeSet::new();
        for case in list(&files).cases {
            let [answer] = &case.answers[..] else {
                panic!("{} has not one answer, among {files}", case.name);
            };
            found.insert([inside(&case.input), inside(answer)]);
        }
        assert_eq!(found, intended, "among {files}");
    }
}
