//! `make test P=name`: which files cargo is asked about, and which of their tests run.

use super::cargo_tests::{append, checkout, run};
use super::workbook::{add_one, add_script, make_test, CARGO, PRINTS_ONE, WITH_NO_MAIN};
use crate::repo::{copy_into, Repo};
use crate::targets::FAILED;
use std::fs;

const LEFT_OUT: &str = "make test: passed; tests were left out, since";

/// With a stand-in for cargo, which lists no test.
pub fn with_stand_in(problems: &[&str]) -> Repo {
    let repo = checkout();
    fs::create_dir(repo.path("bin")).unwrap();
    repo.script("bin/cargo", CARGO);
    for problem in problems {
        add_script(&repo, problem, "cat", &["1"]);
    }
    repo
}

/// The targets that cargo is asked about, such as `--test mine, --lib`.
pub fn asked(repo: &Repo, problem: &str) -> String {
    repo.write("cargo.log", "");
    make_test(repo, &format!("P={problem}")).exits(0);
    let log = repo.read("cargo.log").replace(" -- --list", "");
    let targets = log.replace("test --color=never --no-fail-fast ", "");
    Vec::from_iter(targets.lines()).join(", ")
}

#[test]
fn cargo_is_asked_about_a_file_that_has_the_name_in_its_code() {
    let repo = &with_stand_in(&["b"]);
    let cannot_hold_one = [
        "",
        "fn bb() {} fn sub_total() {} fn b2() {}",
        "// b\n/* b /* b */ b */ /// b",
        r##"fn f() { ("b", "\" b", r"b\", r#"" b"#, b"x", br"x", b'x', 'b', '"', '\'') }"##,
        "fn f<'b>(x: &'b u8) { x.b(); 0b1; 1_b }",
        "fn draft_for_a() {",
        "fn f() { \"never closed }",
    ];
    for source in cannot_hold_one {
        repo.write("tests/mine.rs", source);
        assert_eq!(asked(repo, "b"), "", "{source}");
    }
    let can_hold_one = [
        "fn b() {}",
        "\u{feff}// a\r\nfn B_is_big() {}\r\n",
        "mod of_b {}",
        "case!(b_small, 1);",
        r#"const Q: char = '"'; fn b() {} const R: char = '"';"#,
        r#"const P: &str = r"\"; fn b() {} const S: &str = "\\";"#,
        "fn f(x: &'static str) {} fn b(x: &'static str) {}",
        "const URL: &str = \"a://x/*\"; fn b() {} // */",
        "fn f() { \"never closed } fn b() { \"\" }",
        "include!(\"elsewhere\");",
        "#[path = \"elsewhere\"] mod other;",
    ];
    for source in can_hold_one {
        repo.write("tests/mine.rs", source);
        assert_eq!(asked(repo, "b"), "--test mine", "{source}");
    }
    repo.write("tests/mine.rs", b"\xff\xfe/\0/\0");
    assert_eq!(asked(repo, "b"), "--test mine");
}

#[test]
fn cargo_is_asked_about_modules_folders_and_a_problems_own_file() {
    let repo = &with_stand_in(&["a", "b", "c", "two-sum", "1000A", "1"]);
    copy_into(&repo.path(""), &["tests/solutions", "tests/suite/main.rs"]);
    for (file, source) in [
        ("tests/mine.rs", "mod common; fn two_sum_big() {}"),
        ("tests/common/mod.rs", "mod deeper;"),
        ("tests/common/deeper.rs", "fn b_deep() {}"),
        ("tests/folder/main.rs", "mod part;"),
        ("tests/folder/part.rs", "fn p_1000a() {}"),
        ("tests/two_sum.rs", ""),
        ("tests/inline.rs", "mod mine {}"),
        ("tests/.#mine.rs", "fn a() {}"),
        ("src/lib.rs", "pub mod graph;"),
        ("src/graph.rs", "fn c() {}"),
    ] {
        repo.write(file, source);
    }
    for (problem, targets) in [
        ("a", ""),
        ("1", ""),
        ("b", "--test mine"),
        ("c", "--lib, --doc"),
        ("two-sum", "--test mine, --test two_sum"),
        ("1000A", "--test folder"),
        ("slide_unlock", "--test cases"),
    ] {
        assert_eq!(asked(repo, problem), targets, "{problem}");
    }
}

#[test]
fn cargo_is_asked_about_a_solution_only_if_it_has_tests() {
    let repo = &with_stand_in(&[]);
    for (more, targets) in [
        ("#[inline] fn f() { for test in [1] {} } // #[test]", ""),
        ("# [ test ] fn unit() {}", "--bin one"),
        ("#[cfg(all(unix, test))] mod tests {}", "--bin one"),
    ] {
        add_one(repo, &format!("{PRINTS_ONE}{more}"));
        assert_eq!(asked(repo, "one"), targets, "{more}");
    }
    repo.shell("make new P=sum").exits(0);
    repo.write_solve("sum", r#"writeln!(output, "1").unwrap();"#);
    repo.add_case("sum/sample-1", "1\n", "1\n");
    assert_eq!(asked(repo, "sum"), "");
}

const MINE: &str = "
    #[test] fn a_small() {}
    #[test] fn a_small_variant_of_it() {}
    #[test] fn c_two_numbers() { panic!() }
    #[test] fn checksum() { panic!() }
    #[test] fn sum() {}
    mod sum { #[test] fn big() {} }";

/// Each of `a`, `b` and `c` is right on its case.
pub fn with_a_b_and_c() -> Repo {
    let repo = checkout();
    for problem in ["a", "b", "c"] {
        repo.write(&format!("src/bin/{problem}.rs"), PRINTS_ONE);
        repo.add_case(&format!("{problem}/1"), "1\n", "1\n");
    }
    add_script(&repo, "sum", "cat", &["1"]);
    repo
}

#[test]
fn a_problem_gets_its_own_tests_and_no_others() {
    let repo = &with_a_b_and_c();
    repo.write("tests/mine.rs", MINE);
    repo.write("tests/b.rs", "#[test] fn longer() { panic!() }");
    repo.write("src/bin/bare.rs", WITH_NO_MAIN);
    let draft = "fn main() { let unused = 1; } #[test] fn adds() { panic!() }";
    repo.write("src/bin/draft.rs", draft);
    append(repo, "src/bin/a.rs", "#[test] fn unit() {}");
    let outcome = run(repo, "make test P=a");
    outcome
        .exits(0)
        .says("test unit ... ok")
        .says("test a_small_variant_of_it ... ok")
        .omits("draft");
    assert_eq!(outcome.stdout.matches(" ... ").count(), 3);
    assert_eq!(outcome.last_line(), "make test: passed");

    run(repo, "make test P=sum")
        .exits(0)
        .says("test sum ... ok")
        .says("test sum::big ... ok");
    run(repo, "make test P=b")
        .exits(FAILED)
        .says("test longer ... FAILED")
        .omits("c_two_numbers");
    fs::remove_file(repo.path("tests/b.rs")).unwrap();
    run(repo, "make test P=b").exits(0);
    run(repo, "make test P=c")
        .exits(FAILED)
        .says("test c_two_numbers ... FAILED");

    append(
        repo,
        "src/bin/b.rs",
        "\n// #![no_main]\n#[test] fn unit() { panic!() }",
    );
    run(repo, "make test P=b")
        .exits(FAILED)
        .says("test unit ... FAILED");
    repo.add_case("bare/1", "1\n", "1\n");
    append(repo, "src/bin/bare.rs", "#[test] fn unit() {}");
    assert_eq!(
        run(repo, "make test P=bare").exits(0).last_line(),
        format!("{LEFT_OUT} src/bin/bare.rs has #![no_main]")
    );
}

const LIBRARY: &str = "
/// ```
/// assert!(true)
/// ```
pub fn b() {}
/// ```
/// panic!()
/// ```
pub fn c() {}
#[test] fn b_in_the_library() {}
#[test] fn bad() { panic!() }";

#[test]
fn the_librarys_tests_and_doctests_go_by_their_names() {
    let repo = &with_a_b_and_c();
    repo.write("src/lib.rs", LIBRARY);
    run(repo, "make test P=b")
        .exits(0)
        .says("test b_in_the_library ... ok")
        .says("test src/lib.rs - b (line 2) ... ok");
    run(repo, "make test P=c")
        .exits(FAILED)
        .says("test src/lib.rs - c (line 6) ... FAILED")
        .omits("- b (line");
}

#[test]
fn the_manuals_example_is_a_test_of_its_problem() {
    let manual = fs::read_to_string("docs/testing.md").unwrap();
    let (_, rest) = manual.split_once("```rust").unwrap();
    let (example, _) = rest.split_once("```").unwrap();
    let repo = &checkout();
    repo.write("tests/mine.rs", example);
    run(repo, "make test P=clocks")
        .exits(0)
        .says("the_usage ... ok");
}

#[test]
fn the_judges_step_is_not_taken_twice() {
    let repo = &checkout();
    add_script(repo, "judge", "cat", &["1"]);
    add_script(repo, "wrong", "echo 2", &["1"]);
    run(repo, "make test P=judge").exits(0).omits("running");
}

#[test]
fn what_is_asked_about_must_build_unless_another_solution_does_not() {
    let repo = &with_a_b_and_c();
    let does_not_compile = "mod sum { #[test] fn big() { absent() } }";
    repo.write("tests/mine.rs", does_not_compile);
    run(repo, "make test P=sum")
        .exits(FAILED)
        .says("cannot find function `absent`");
    repo.write("tests/mine.rs", "fn draft_for_b() {");
    assert_eq!(
        run(repo, "make test P=a").exits(0).last_line(),
        "make test: passed"
    );

    repo.write("tests/mine.rs", MINE);
    append(repo, "src/bin/a.rs", "#[test] fn unit() {}");
    for draft in ["src/bin/half.rs", "src/bin/half/main.rs"] {
        repo.write(draft, "fn half( {");
        let outcome = run(repo, "make test P=a");
        outcome.exits(0).says("test unit ... ok").omits("unclosed");
        let result = format!("{LEFT_OUT} cargo cannot build {draft}");
        assert_eq!(outcome.last_line(), result);
        fs::remove_file(repo.path(draft)).unwrap();
    }

    // Its message has the word that ends a build which succeeds.
    let unfinished = "fn main() { absent() } //     Finished ";
    for file in ["src/main.rs", "src/lib.rs"] {
        repo.write(file, unfinished);
        run(repo, "make test P=sum")
            .exits(FAILED)
            .says(&format!("--> {file}:1"));
        fs::remove_file(repo.path(file)).unwrap();
    }

    repo.write("dependency/src/lib.rs", unfinished);
    let package = "[package]\nname = \"dependency\"\nversion = \"0.1.0\"";
    repo.write("dependency/Cargo.toml", package);
    let line = "[dependencies]\ndependency = { path = \"dependency\" }";
    append(repo, "Cargo.toml", line);
    run(repo, "make test P=sum")
        .exits(FAILED)
        .says("could not compile `dependency`")
        .omits("left out");
}

#[test]
fn the_advice_on_editions_has_cargos_name_for_a_solution_in_a_folder() {
    let repo = &with_stand_in(&[]);
    repo.write("src/bin/new/main.rs", "");
    repo.write("testdata/new/settings.txt", "FLAGS=--edition=2024");
    let failure = r#"echo 'error: could not compile `judge-solutions` (bin "new")'; exit 101"#;
    repo.script("bin/cargo", failure);
    make_test(repo, "")
        .exits(FAILED)
        .says("If src/bin/new/main.rs needs edition 2024")
        .says("name = \"new\"");
}

/// The real cargo gives these reports only by chance, since it stops at the first failure.
#[test]
fn another_solution_excuses_no_second_failure_and_a_warning_lists_no_test() {
    let repo = &with_stand_in(&["b"]);
    repo.write("tests/b.rs", "");
    repo.write("src/bin/half.rs", "");
    let two_failures = r#"
        echo 'error: could not compile `judge-solutions` (bin "half") due to 1 previous error'
        echo 'error: could not compile `dependency` (lib) due to 1 previous error'
        exit 101"#;
    repo.script("bin/cargo", two_failures);
    make_test(repo, "P=b").exits(FAILED).says("`dependency`");

    let warning = "echo '1 | //     Finished '; echo '2 | // to do: test'";
    repo.script("bin/cargo", &format!("{warning}; {CARGO}"));
    assert_eq!(asked(repo, "b"), "--test b");
}
