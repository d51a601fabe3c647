//! `CHECKER`.

use super::{double, practise_script, with_verdicts, Outcome, Repo, FAILED, NO_HURRY};
use crate::support::have;

fn with_checker(script: &str, settings: &str) -> Outcome {
    let repo = Repo::new();
    repo.script("check", script);
    practise_script(&repo, "echo mine", &format!("CHECKER=check {settings}"))
}

#[test]
fn a_checker_that_hangs_is_at_fault() {
    let repo = Repo::new();
    // The signal that the kernel sends when the limit is reached, without the wait.
    repo.script("check", "ulimit -t >&2; kill -XCPU $$");
    repo.script("mine", "echo mine");
    let outcome = repo.shell("make practice P=clocks SRC=mine CHECKER=check TL=90");
    outcome
        .exits(FAILED)
        .says("the checker check failed (it ran past its limit of 270 s)");
    outcome.says("272").omits("TLE").omits("passed");
}

#[test]
fn it_gets_input_output_and_answer_and_its_word_decides() {
    let in_order = r#"[ "$(cat "$@" | tr '\n' /)" = "9 9 12/6 6 6/6 3 6/mine/4 5 8 9/" ]"#;
    with_checker(in_order, "STRICT=1")
        .exits(0)
        .says("AC  sample-1");
    for code in [1, 2] {
        let outcome = with_checker(&format!("echo the sum is off >&2; exit {code}"), "");
        outcome
            .exits(FAILED)
            .says("WA  sample-1")
            .says("the checker says:\n        the sum is off");
    }
}

#[test]
fn any_other_end_is_its_fault_and_no_verdict() {
    for (script, how) in [
        ("exit 3", "exit code 3"),
        ("exit 42", "exit code 42"),
        ("kill -SEGV $$", "SIGSEGV"),
    ] {
        let outcome = with_checker(&format!("echo bad answer file >&2; {script}"), "");
        outcome
            .exits(FAILED)
            .says(&format!("the checker check failed ({how}"));
        outcome
            .says("bad answer file")
            .omits("WA")
            .omits("RE ")
            .omits("passed");
    }
}

#[test]
fn it_is_not_asked_about_a_crash() {
    let repo = Repo::new();
    repo.script("check", "exit 3");
    practise_script(&repo, "exit 5", "CHECKER=check")
        .says("RE  sample-1")
        .omits("checker");
}

#[test]
fn an_exception_in_python_is_not_taken_for_wa() {
    if have("python3") {
        let repo = Repo::new();
        repo.write(
            "check.py",
            "import sys\nif int(open(sys.argv[2]).read()) != 1:\n    sys.exit('not 1')",
        );
        practise_script(&repo, "echo 2", "CHECKER=check.py CASE=sample-1")
            .says("WA  sample-1")
            .says("not 1");
        let crash = practise_script(&repo, "echo two", "CHECKER=check.py");
        crash
            .exits(FAILED)
            .says("the checker check.py failed")
            .says("ValueError")
            .omits("WA");
    }
}

#[test]
fn it_compiles_with_the_header_beside_it() {
    if have("g++") {
        let repo = Repo::new();
        repo.write("testdata/clocks/settings.txt", "CHECKER=tools/check.cpp");
        repo.write(
            "testdata/clocks/tools/check.cpp",
            "#include \"testlib.h\"\nint main() { return OK; }",
        );
        repo.write("testdata/clocks/tools/testlib.h", "const int OK = 0;");
        practise_script(&repo, "echo mine", "").exits(0);
        repo.write("testdata/clocks/tools/testlib.h", "");
        let broken = practise_script(&repo, "echo mine", "");
        broken
            .exits(FAILED)
            .says("check.cpp does not compile")
            .omits("CE ");
    }
}

#[test]
fn a_partial_score_is_wa_whatever_the_exit_code_and_the_run_goes_on() {
    for (script, is_accepted) in [
        (
            r#"grep -q mine "$2" && echo points 1 fine >&2 && exit 7"#,
            true,
        ),
        ("echo points 1 and 2 coincide >&2; exit 1", false),
        ("echo 'partially correct (40) half' >&2; exit 40", false),
    ] {
        let verdict = if is_accepted { "AC  " } else { "WA  " };
        with_checker(script, "").says(verdict);
    }
    if have("python3") {
        let repo = with_verdicts();
        for (checker, score) in [
            ("no_points.py", "partially correct (0) only the first line"),
            ("half_points.py", "points 0.5 not the shortest"),
        ] {
            let outcome = double(&repo, &format!("right.py CHECKER=v/{checker}"));
            outcome
                .exits(FAILED)
                .says(score)
                .says("failed: 1 (WA), 2 (WA)");
        }
    }
}

#[test]
fn a_broken_checker_is_found_out() {
    if have("python3") {
        let repo = with_verdicts();
        double(&repo, "right.py CHECKER=v/crashing_checker.py")
            .exits(FAILED)
            .says("the checker v/crashing_checker.py failed")
            .omits("WA");
        double(&repo, "right.py CHECKER=v/confused_checker.py")
            .says("WA  1")
            .says("rejects the expected answer of 1 too");
    }
    with_checker(r#"cmp "$2" "$3""#, "")
        .says("WA  ")
        .omits("warning");
}

#[test]
fn a_kattis_validator_works_under_its_protocol() {
    with_checker("exit 0", "PROTOCOL=kattis")
        .says("must exit with 42")
        .omits("AC  ");
    if have("python3") {
        let repo = with_verdicts();
        let practise = |settings: &str| {
            let checker = "CHECKER=v/even/validator.py";
            repo.shell(&format!(
                "make practice P=even {checker} {NO_HURRY} {settings}"
            ))
        };
        practise("SRC=v/even/casual.py")
            .exits(FAILED)
            .says("add PROTOCOL=kattis");
        practise("SRC=v/even/casual.py PROTOCOL=kattis").exits(0);
        practise("SRC=/bin/cat PROTOCOL=kattis")
            .says("WA  1")
            .says("a parity is wrong")
            .omits("warning");
    }
}
