//! The reader that `make new` hands out.

use super::{Repo, FAILED, NO_HURRY};

fn with_solve(body: &str) -> Repo {
    let repo = Repo::new();
    repo.shell("make new P=p").exits(0);
    repo.write_solve("p", body);
    repo
}

#[test]
fn it_gives_the_same_words_however_they_are_laid_out() {
    let repo = with_solve(
        r#"while let Ok(word) = input.read::<String>() { writeln!(output, "{word}")?; } Ok(())"#,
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
        r#"let mut sum = 0;
        for _ in 0..2_000_000 { sum += input.read::<u64>()?; }
        Ok(writeln!(output, "{sum}")?)"#,
    );
    repo.add_case("p/sample-1", &"1000 ".repeat(2_000_000), "2000000000\n");
    repo.shell(&format!("make practice P=p ML=8 {NO_HURRY}"))
        .exits(0);
}

#[test]
fn its_errors_name_a_type_as_users_write_it() {
    let repo = with_solve("input.read::<i64>()?; input.read::<String>()?; Ok(())");
    for (input, error) in [
        ("1.5", "p: found \"1.5\", expected i64\n"),
        ("1", "p: the input ends, expected String\n"),
    ] {
        repo.shell(&format!("echo {input} | make run P=p IN=-"))
            .exits(FAILED)
            .says(error);
    }
}

#[test]
fn it_compiles_in_every_edition_with_no_warning() {
    let repo = Repo::new();
    repo.shell("make new P=plain && make new P=files IO=file")
        .exits(0);
    for edition in ["2015", "2018", "2021", "2024"] {
        for name in ["plain", "files"] {
            repo.shell(&format!(
                "rustc --edition={edition} -Dwarnings --emit=metadata src/bin/{name}.rs"
            ))
            .exits(0);
        }
    }
}
