//! The reader that `make new` hands out.

use super::{Repo, FAILED, NO_HURRY, OLD_RUSTC};
use crate::support::have;

pub fn with_solve(body: &str) -> Repo {
    let repo = Repo::new();
    repo.shell("make new P=p").exits(0);
    repo.write_solve("p", body);
    repo
}

#[test]
fn it_gives_the_same_words_however_they_are_laid_out() {
    let repo = with_solve(
        r#"while !input.at_end() { writeln!(output, "{}", input.read::<String>()).unwrap(); }"#,
    );
    // Words of every length, with letters of three bytes, fall across each end of a buffer.
    let mut words: Vec<String> = (1..400).map(|length| "数".repeat(length)).collect();
    words.push("x".repeat(100_000));
    let answer = words.join("\n") + "\n";
    repo.add_case("p/sample-1", &words.join(" "), &answer);
    repo.add_case(
        "p/notepad",
        &format!("\u{feff}{}\r\n", words.join("\r\n")),
        &answer,
    );
    repo.add_case(
        "p/blank",
        &format!("\u{feff}\n{}", words.join(&" \t\n".repeat(3000))),
        &answer,
    );
    repo.shell(&format!("make practice P=p STRICT=1 {NO_HURRY}"))
        .says("3 of 3 cases passed");
}

#[test]
fn a_long_line_takes_no_memory() {
    let repo = with_solve(
        r#"let sum: u64 = (0..2_000_000).map(|_| input.read::<u64>()).sum();
        writeln!(output, "{sum}").unwrap();"#,
    );
    repo.add_case("p/sample-1", &"1000 ".repeat(2_000_000), "2000000000\n");
    repo.shell(&format!("make practice P=p ML=8 {NO_HURRY}"))
        .exits(0);
}

#[test]
fn lines_keep_their_blanks_and_a_long_run_of_empty_ones_is_no_burden() {
    let repo = with_solve(
        r#"input.read::<u8>();
        while !input.at_end() { writeln!(output, "[{}]", input.line()).unwrap(); }"#,
    );
    repo.add_case(
        "p/sample-1",
        "3 \r\n  a b \r\n\r\nc\n \n",
        "[  a b ]\n[]\n[c]\n",
    );
    repo.add_case("p/rest", "1 \t a  b \nc", "[a  b ]\n[c]\n");
    let many = 1_000_000;
    let input = format!("1\n{}x\n", "\n".repeat(many));
    repo.add_case("p/empty", &input, &("[]\n".repeat(many) + "[x]\n"));
    repo.shell(&format!("make practice P=p STRICT=1 {NO_HURRY}"))
        .says("3 of 3 cases passed");
}

#[test]
fn its_errors_name_the_type_and_the_line_that_asked() {
    let repo = with_solve("input.read::<i32>();\ninput.read::<String>();\ninput.line();");
    let source = repo.read("src/bin/p.rs");
    for (input, call, error) in [
        ("1.5", "<i32>()", "found \"1.5\", expected i32"),
        (
            "2147483648",
            "<i32>()",
            "found \"2147483648\", expected i32",
        ),
        ("\\377", "<i32>()", "the input is not UTF-8"),
        (
            "1",
            "<String>()",
            "the input ends, expected alloc::string::String",
        ),
        ("1 a \\n", "input.line()", "the input ends, expected a line"),
    ] {
        let line = 1 + source.lines().position(|line| line.contains(call)).unwrap();
        repo.shell(&format!("printf '{input}' | make run P=p IN=-"))
            .exits(FAILED)
            .says(&format!("src/bin/p.rs:{line}:"))
            .says(error);
    }
}

#[test]
fn it_hides_no_warning_of_the_users() {
    let repo = with_solve(
        r#"fn forgotten() {}
        let (a, b): (i32, i32) = (input.read(), input.read());
        writeln!(output, "{}", (a - a).abs()).unwrap();"#,
    );
    repo.add_case("p/sample-1", "1 3\n", "2\n");
    repo.shell(&format!("make practice P=p {NO_HURRY}"))
        .says("unused variable: `b`")
        .says("`forgotten` is never used");
}

#[test]
fn the_manuals_ways_to_read_and_its_unit_test_work() {
    let manual = std::fs::read_to_string("docs/practice.md").unwrap();
    let (_, section) = manual.split_once("## The skeleton").unwrap();
    let rows = section.lines().filter(|line| line.starts_with("| "));
    let ways: String = rows.filter_map(|row| row.split('`').nth(1)).collect();
    let ways = ways.replace("\\|", "|");
    let repo = with_solve(&format!(
        r#"let mut rest = Vec::new(); {ways}
        write!(output, "{{numbers:?}} {{row:?}} {{line}} {{rest:?}}").unwrap();"#
    ));
    let run = repo.shell(r"printf '2\n5 6\n.#\na b\n7 8\n\n' | make run P=p IN=-");
    assert_eq!(run.exits(0).stdout, "[5, 6] ['.', '#'] a b [7, 8]");

    let sum = r#"writeln!(output, "{}", input.read::<u8>() + input.read::<u8>()).unwrap();"#;
    let repo = with_solve(sum);
    let (_, test) = section.split_once("```rust").unwrap();
    let test = test.split("```").next().unwrap();
    repo.write("tested.rs", repo.read("src/bin/p.rs") + test);
    repo.shell("rustc --edition=2021 --test tested.rs && ./tested")
        .exits(0)
        .says("1 passed");
}

#[test]
fn with_files_it_is_still_formatted() {
    if have("rustfmt") {
        let repo = Repo::new();
        for name in ["gift1", &"long".repeat(16)] {
            repo.shell(&format!("make new P={name} IO=file")).exits(0);
            repo.shell(&format!("rustfmt --check src/bin/{name}.rs"))
                .exits(0);
        }
    }
}

fn compiles_with_no_warning(rustc: &str, editions: &[&str]) {
    let repo = Repo::new();
    repo.shell("make new P=plain && make new P=files IO=file")
        .exits(0);
    for edition in editions {
        for name in ["plain", "files"] {
            repo.shell(&format!(
                "{rustc} --edition={edition} -Dwarnings --emit=metadata src/bin/{name}.rs"
            ))
            .exits(0);
        }
    }
}

#[test]
fn it_compiles_in_every_edition_with_no_warning() {
    compiles_with_no_warning("rustc", &["2015", "2018", "2021", "2024"]);
}

#[test]
fn it_compiles_with_the_old_rustc_too() {
    if have(OLD_RUSTC) {
        compiles_with_no_warning(OLD_RUSTC, &["2015", "2018", "2021"]);
    }
}
