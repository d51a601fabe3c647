//! `make stress` with the user's own `BRUTE` and `GEN`.

use super::{wrong, Outcome, Repo, FAILED, NO_HURRY};
use crate::support::have;

/// A problem whose answer is its input. Seed 1 gives `90`, and each later seed 9 less.
pub fn problem() -> Repo {
    let repo = Repo::new();
    repo.add_case("same/1", "1\n", "1\n");
    repo.script("gen", "echo $((99 - 9 * $1))");
    repo.script("brute", "cat");
    repo.script("mine", "cat");
    repo
}

pub fn stress(repo: &Repo, settings: &str) -> Outcome {
    repo.shell(&format!(
        "make stress P=same SRC=mine BRUTE=brute GEN=gen {NO_HURRY} {settings}"
    ))
}

#[test]
fn the_generator_gets_each_seed() {
    let repo = problem();
    let log = crate::judge::shell::quote(repo.path("log"));
    repo.script("gen", &format!("echo $1 | tee -a {log}"));
    stress(&repo, "SEED=7 COUNT=3")
        .exits(0)
        .says("3 inputs passed (SEED=7)")
        .omits("warning");
    assert_eq!(repo.read("log"), "7\n8\n9\n");
}

#[test]
fn the_shortest_failure_is_saved_with_its_replay() {
    let repo = problem();
    // Wrong on odd numbers: 81 first, and 9 is the shortest.
    repo.script("mine", "read n; echo $((n - n % 2))");
    repo.script("gen", "[ $1 -le 22 ] || exit 1; echo $((99 - 9 * $1))");
    let outcome = stress(&repo, "EPS=1e-6 COUNT=5");
    outcome
        .exits(FAILED)
        .says("1 input passed")
        .says("WA  the shortest failing input, of seed 10 ");
    let replay = outcome
        .stdout
        .lines()
        .find(|line| line.starts_with("make practice"))
        .unwrap();
    let (settings, saved) = replay.split_once(" CASE=").unwrap();
    assert_eq!(
        settings,
        format!("make practice P=same SRC=mine {NO_HURRY} EPS=1e-6")
    );
    assert_eq!(repo.read(saved), "9\n");
    assert_eq!(
        repo.read(&saved.replace(".in", ".replay")),
        format!("{replay}\n")
    );
    repo.shell(replay).exits(FAILED).says("expected 9, found 8");
}

#[test]
fn eps_and_the_checker_apply() {
    let repo = problem();
    repo.script("mine", "read n; echo $n.0000001");
    stress(&repo, "COUNT=2 EPS=1e-6").exits(0);
    repo.script("check", "exit 0");
    stress(&repo, "COUNT=2 CHECKER=check").exits(0);
    repo.script("check", "echo never >&2; exit 1");
    repo.script("gen", "echo 5");
    let outcome = stress(&repo, "COUNT=2 CHECKER=check");
    outcome
        .exits(FAILED)
        .says("the checker check rejects the expected answer of seed 1 too, so it may be broken:\n    never");
}

#[test]
fn the_culprit_is_named() {
    for (file, script, message) in [
        (
            "gen",
            "[ $1 = 1 ] || { echo oops >&2; exit 4; }; echo 1",
            "the generator gen failed on seed 2 (exit code 4)",
        ),
        (
            "gen",
            "exit 0",
            "the generator gen printed nothing on seed 1",
        ),
        (
            "brute",
            "kill -SEGV $$",
            "the brute force brute failed (SIGSEGV",
        ),
        ("brute", "exit 1", "the generated input:\n    90↵"),
    ] {
        let repo = problem();
        repo.script(file, script);
        stress(&repo, "COUNT=3")
            .exits(FAILED)
            .says(message)
            .omits("WA")
            .omits("RE ");
    }
    let repo = problem();
    repo.shell("make stress P=same SRC=mine GEN=gen")
        .exits(FAILED)
        .says("Name one with BRUTE=");
    repo.shell("make stress P=same SRC=mine BRUTE=brute")
        .exits(FAILED)
        .says("Name one with GEN=");
}

#[test]
fn a_generator_that_ignores_its_seed_gets_a_warning() {
    let repo = problem();
    repo.script("gen", "echo 5");
    stress(&repo, "COUNT=3")
        .exits(0)
        .says("the generator gen were distinct: it printed the same input for all 3 seeds");
    repo.script("gen", "echo $(($1 % 3))");
    stress(&repo, "COUNT=8")
        .says("only 3 of 8 inputs from the generator gen were distinct")
        .says("its first argument");
}

#[test]
fn each_overrides_its_part_of_a_module() {
    let repo = problem();
    let clocks = |settings: &str| {
        let source = wrong("clocks");
        repo.shell(&format!(
            "make stress P=clocks SRC={source} COUNT=2 {NO_HURRY} {settings}"
        ))
    };
    repo.script("brute", "echo 1 1 1 1");
    clocks("BRUTE=brute")
        .exits(FAILED)
        .says("shrunk")
        .says("1 1 1 1↵");
    clocks("GEN=gen")
        .exits(FAILED)
        .says("refuses an input as malformed")
        .says("90↵");
    repo.script("gen", "echo $((3 * $1)) 6 6 6 6 6 6 6 6");
    clocks("GEN=gen").exits(0).says("2 inputs passed");
}

#[test]
fn they_may_be_sources_that_the_settings_file_names() {
    if have("python3") && have("gcc") {
        let repo = problem();
        repo.write(
            "testdata/same/settings.txt",
            "GEN=gen.py\nBRUTE=brute.c\nCOUNT=2\n",
        );
        repo.write("testdata/same/gen.py", "import sys\nprint(sys.argv[1])");
        let brute = "#include <stdio.h>\nint main() { printf(\"%c\\n\", getchar()); }";
        repo.write("testdata/same/brute.c", brute);
        let outcome = repo.shell(&format!("make stress P=same SRC=mine {NO_HURRY}"));
        outcome
            .exits(0)
            .says("2 inputs passed")
            .says("settings.txt: GEN=gen.py");
    }
}

#[test]
fn without_a_brute_force_the_checker_decides_alone() {
    let repo = problem();
    repo.script("check", r#"[ -e "$3" ] && [ ! -s "$3" ] && cmp "$1" "$2""#);
    let line = format!("make stress P=same SRC=mine GEN=gen CHECKER=check COUNT=3 {NO_HURRY}");
    repo.shell(&line).exits(0).says("3 inputs passed");
    repo.script("mine", "echo 90");
    repo.script("gen", "[ $1 -le 22 ] || exit 1; echo $((99 - 9 * $1))");
    repo.shell(&line)
        .exits(FAILED)
        .says("WA  the shortest")
        .omits("warning");
}

#[test]
fn without_a_brute_force_an_empty_file_is_not_called_the_answer() {
    let repo = problem();
    repo.script("gen", "echo impossible");
    let line = format!("make stress P=same SRC=mine GEN=gen CHECKER=check COUNT=1 {NO_HURRY}");
    let no_brute = "No brute force ran, so the checker got an empty answer file.";
    repo.script("check", r#"cmp -s "$2" "$3""#);
    let outcome = repo.shell(&line);
    outcome
        .exits(FAILED)
        .says(no_brute)
        .says("add BRUTE=")
        .says("Saved with no answer")
        .omits("expected")
        .omits("cp ");
    let (_, rest) = outcome.stdout.split_once("To replay it:\n").unwrap();
    let replay = rest.lines().next().unwrap();
    repo.shell(replay).exits(FAILED).says("WA  ");
    repo.shell(&format!("{line} BRUTE=brute")).exits(0);

    repo.script("check", r#"[ -s "$3" ] || kill -SEGV $$"#);
    repo.shell(&line).exits(FAILED).says(no_brute);

    repo.script("check", "exit 1");
    repo.shell(&format!("{line} BRUTE=brute"))
        .exits(FAILED)
        .says("Saved with its answer. To keep it as a case:\ncp ")
        .omits(no_brute);
}

#[test]
fn only_a_module_waits_for_the_optimised_tool() {
    let repo = Repo::new();
    repo.shell("rm target/practice-optimised; mkdir bin")
        .exits(0);
    repo.script(
        "bin/rustc",
        "[ $1 = -V ] && echo rustc 1.99.0 || { echo builds it; exit 1; }",
    );
    repo.add_case("own/1", "1\n", "1\n");
    repo.script("one", "echo 1");
    for (settings, words) in [
        ("P=own GEN=one BRUTE=one", "1 input passed"),
        ("P=own", "own has no brute force and no input generator"),
        ("P=clocks GEN=one BRUTE=one", "1 input passed"),
        ("P=clocks TL=0", "TL=0: expected seconds"),
        ("P=clocks SET=none", "no inputs can be generated"),
        ("P=clocks GEN=one", "builds it"),
        ("P=clocks", "builds it"),
    ] {
        let stress = format!("make stress SRC=one COUNT=1 {NO_HURRY} {settings}");
        let outcome = repo.shell(&format!(r#"PATH="$PWD/bin:$PATH" {stress}"#));
        let all = format!("{}{}", outcome.stdout, outcome.stderr);
        assert_eq!(all.matches(words).count(), 1, "{settings}: {all}");
    }
}
