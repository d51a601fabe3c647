//! `INTERACTOR`.

use super::{Outcome, Repo, FAILED, NO_HURRY};
use crate::added_problems::workbook::{add_clocks, workbook};
use crate::judge::run::limits::{Limit, Limits};
use crate::support::child::wait_until;
use crate::support::have;
use std::io::Write;
use std::time::Duration;

fn guess(repo: &Repo, settings: &str) -> Outcome {
    repo.shell(&format!(
        "make practice P=guess {NO_HURRY} SRC=testdata/guess/{settings}"
    ))
}

fn the_four_submissions_get_their_verdicts(repo: &Repo, protocol: &str) {
    let practise = |settings: &str| guess(repo, &format!("{settings} {protocol}"));
    practise("right.py").exits(0).says("2 of 2 cases passed");
    practise("counting.py")
        .says("failed: 1 (WA)")
        .says("submission: 10↵\n        interactor: higher↵\n")
        .says("the interactor says:\n        more than ten guesses");
    practise("crashing.py CASE=1")
        .says("RE  1")
        .says("ValueError: higher")
        .says("expected a guess");
    practise("unflushed.c CASE=1 TL=0.1")
        .says("TLE 1")
        .says("Both sides were waiting for each other. Neither had spoken.")
        .says("fflush(stdout)");
}

fn play_guess(rounds: usize) {
    if have("python3") && have("gcc") {
        let repo = Repo::new();
        repo.add_fixture("guess", "testdata");
        for _ in 0..rounds {
            for protocol in ["", "PROTOCOL=kattis INTERACTOR=testdata/guess/validator.py"] {
                the_four_submissions_get_their_verdicts(&repo, protocol);
            }
        }
        let kept = repo.read("target/exchanges/guess/2.interaction");
        assert_eq!(kept, ">1\n<found\n");
    }
}

#[test]
fn guess_by_either_convention() {
    play_guess(1);
}

#[test]
#[ignore = "slow; run by .ci/run"]
fn guess_fifty_times_in_a_row() {
    play_guess(50);
}

/// It sends the case's number, wants it back, and writes what it got to its output file.
const ECHO: &str = r#"cat "$1"; read got; echo "$got" > "$2"; cmp -s "$1" "$2" || { echo "got $got" >&2; exit 1; }"#;

fn echo_problem(interactor: &str, submission: &str) -> Repo {
    let repo = Repo::new();
    repo.write("testdata/echo/1.in", "7\n");
    repo.write(
        "testdata/echo/settings.txt",
        format!("INTERACTOR=../../talk\n{NO_HURRY}"),
    );
    repo.script("talk", interactor);
    repo.script("mine", submission);
    repo
}

fn talk(interactor: &str, submission: &str, settings: &str) -> Outcome {
    echo_problem(interactor, submission).shell(&format!("make practice P=echo SRC=mine {settings}"))
}

#[test]
fn the_verdict_follows_the_order_of_the_exchange() {
    let busy = "i=0; while [ $i -lt 30000 ]; do i=$((i + 1)); done";
    let slow_echo = &*format!("{busy}; {ECHO}");
    for (interactor, submission, verdict) in [
        (
            ECHO,
            "read n; [ -z \"$(ls)\" ] && [ ! -s ../stdin ] && echo $n",
            "AC  1",
        ),
        (ECHO, "echo 8; cat; exit 3", "WA  1"),
        (ECHO, "echo 8; exec yes", "WA  1"),
        // The wrong word came before the crash, however late the interactor gets to it.
        (slow_echo, "echo 8; exit 3", "WA  1"),
        (slow_echo, "exit 3", "RE  1"),
        (ECHO, "exit 0", "WA  1"),
        (ECHO, "echo 7; exit 3", "RE  1"),
        (ECHO, "echo 7; cat; kill -XCPU $$", "TLE 1"),
        (
            "cat > /dev/null; exit 1",
            "exec yes 12345678901234567890",
            "OLE 1",
        ),
        ("read line || exit 5", "exit 3", "RE  1"),
    ] {
        talk(interactor, submission, "OL=1").says(verdict);
    }
}

/// As `input()` does in Python, it dies at the end of its input.
const FRAIL: &str =
    r#"while read line; do echo no; done; echo Traceback of mine >&2; kill -ABRT $$"#;

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn an_interactor_that_dies_of_the_submissions_end_is_not_blamed() {
    let repo = echo_problem(FRAIL, "echo 1; read reply");
    repo.shell("make practice P=echo SRC=mine")
        .says("WA  1")
        .says("The submission ended while the interactor waited for more.")
        .omits("Traceback")
        .omits("no verdict");
    assert!(repo
        .read("target/exchanges/echo/1.error")
        .contains("Traceback"));
    talk(FRAIL, "echo 1; read reply; exit 3", "")
        .says("RE  1")
        .omits("Traceback");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn an_interactor_that_is_left_waiting_and_exits_with_0_is_quoted() {
    let patient = |words| format!("while read line; do echo no; done; echo '{words}' >&2");
    talk(&patient("WA: it gave up"), "echo 1; read reply", "")
        .says("WA  1")
        .says("the interactor says:\n        WA: it gave up\n")
        .says("The submission ended while the interactor waited for more.")
        .omits("exit code 0");
    talk(&patient("Exception in thread 1"), "echo 1; read reply", "")
        .says("then failed with an uncaught exception")
        .omits("exit code 0");
}

#[test]
fn an_interactors_exit_code_decides_when_its_input_ends_early() {
    let until_the_end = "while read line; do echo no; done";
    talk(until_the_end, "", "").exits(0).says("AC  1");
    talk(&format!("{until_the_end}; exit 1"), "", "").says("WA  1");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn run_keeps_the_message_of_an_interactor_that_died() {
    let repo = echo_problem(FRAIL, "echo 1; read reply");
    let run = || repo.shell("make run P=echo SRC=mine IN=testdata/echo/1.in");
    run()
        .says("the whole exchange is in target/exchanges/echo/1.interaction")
        .says("the .error file");
    let message = "target/exchanges/echo/1.error";
    assert!(repo.read(message).contains("Traceback"));

    repo.script("talk", "read line; echo yes");
    run().exits(0);
    assert!(!repo.path(message).exists());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn stress_keeps_the_message_of_an_interactor_that_died() {
    let repo = echo_problem(FRAIL, "echo 1; read reply");
    repo.script("gen", "echo 7");
    repo.shell("make stress P=echo SRC=mine GEN=gen")
        .says("the .error file");
    repo.shell("cat target/stress/echo-*.error")
        .exits(0)
        .says("Traceback");
}

#[test]
fn what_no_submission_can_cause_is_an_error_even_after_the_submissions_end() {
    for (last_words, error) in [
        ("exit 42", "add PROTOCOL=kattis"),
        (
            "echo FAIL the jury is wrong >&2; exit 3",
            "the jury is wrong",
        ),
    ] {
        talk(&format!("cat > /dev/null; {last_words}"), "echo 1", "")
            .says("so there is no verdict")
            .says(error)
            .omits("WA ");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn a_submission_that_never_reads_the_replies_is_told_that() {
    talk("exec cat", "exec yes", "TL=0.3 OL=1000")
        .says("TLE 1")
        .says("The submission never read the replies")
        .omits("flush");
    talk(FRAIL, "echo 1; read reply; echo 2; echo 3", "")
        .says("WA  1")
        .says("it left 2 lines unread");
    talk(FRAIL, "echo 1; read reply; echo 2", "").omits("never read");
    // Lines that come only after a deadlock could not have been read.
    talk("cat; echo too; echo late; exit 1", "read reply", "TL=0.1")
        .says("flush")
        .omits("never read");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn sleep_between_lines_is_on_the_submissions_wall_clock() {
    if have("python3") {
        let patient = Limits::of_tool(Duration::from_secs(500));
        let hasty = Limits {
            wall: Duration::from_millis(300),
            ..patient
        };
        let dozing = "exec python3 -uc 'import time\nfor _ in range(3000): time.sleep(0.004); print(); input()'";
        let endings = Repo::new().supervise(&[(dozing, hasty), ("exec cat", patient)]);
        assert_eq!(endings[0].exceeded, Some(Limit::Wall));
    }
}

#[test]
fn an_exchange_that_does_not_end_is_reported_with_its_length() {
    let thrice = "for i in 1 2 3; do";
    let asks = &format!("{thrice} echo $i; read reply; done");
    let replies = &format!("{thrice} read line; echo no; done");
    let length = "The submission wrote 3 lines, and the interactor 3.";
    talk(
        &format!("{replies}; cat"),
        &format!("{asks}; kill -XCPU $$"),
        "",
    )
    .says("TLE 1")
    .says(length);
    talk(
        &format!("{replies}; kill -XCPU $$"),
        &format!("{asks}; cat"),
        "",
    )
    .says(&format!("the exchange did not end. {length}"))
    .says("Either side may be at fault");
}

#[test]
fn an_interactors_own_failure_is_an_error_that_names_it() {
    for (interactor, how) in [
        ("read line; exit 3", "exit code 3"),
        ("read line; kill -SEGV $$", "SIGSEGV"),
        ("read line; kill -XCPU $$", "it ran past its limit"),
    ] {
        talk(interactor, "echo hello; read reply", "")
            .exits(FAILED)
            .says(&format!(
                "the interactor testdata/echo/../../talk failed ({how}"
            ))
            .says("submission: hello↵")
            .omits("RE ");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn time_that_the_interactor_takes_is_on_its_own_clock() {
    let patient = Limits::of_tool(Duration::from_secs(500));
    let hasty = Limits {
        wall: Duration::from_millis(200),
        ..patient
    };
    let slow = Repo::new().supervise(&[("read reply", hasty), ("sleep 0.5; echo; cat", patient)]);
    assert!(slow[0].succeeded());
    let hung = Repo::new().supervise(&[("read reply", patient), ("exec sleep 600", hasty)]);
    assert_eq!(hung[1].exceeded, Some(Limit::Wall));
}

/// Field 41 of `stat` is the scheduling policy, and 3 is SCHED_BATCH.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn both_sides_keep_to_one_core() {
    let place = r#"$(awk '/^Cpus_allowed_list/ { print $2 }' /proc/$$/status) $(cut -d' ' -f41 /proc/$$/stat)"#;
    let repo = echo_problem(
        &format!("echo {place}; read line"),
        &format!("read line; echo {place}"),
    );
    repo.shell("make practice P=echo SRC=mine").exits(0);
    let exchange = repo.read("target/exchanges/echo/1.interaction");
    let core: u32 = exchange[1..]
        .split(' ')
        .next()
        .unwrap()
        .parse()
        .expect("one core");
    assert_eq!(exchange, format!("<{core} 3\n>{core} 3\n"));
}

#[test]
fn a_checker_judges_the_interactors_output_and_an_answer_is_passed_on() {
    let repo = echo_problem(r#"read got; echo $got $# > "$2""#, "echo 7");
    repo.script("check", r#"echo saw $(cat "$2") >&2; exit 1"#);
    let practise = || repo.shell("make practice P=echo SRC=mine CHECKER=check");
    practise()
        .says("WA  1")
        .says("the checker says:\n        saw 7 2");
    repo.write("testdata/echo/1.ans", "");
    practise().says("saw 7 3");
}

#[test]
fn stress_needs_only_a_generator() {
    let repo = echo_problem(ECHO, "read n; echo $((n % 3))");
    repo.script("gen", "[ $1 -le 23 ] || exit 1; echo $1");
    let outcome = repo.shell("make stress P=echo SRC=mine GEN=gen");
    outcome
        .says("2 inputs passed")
        .says("of seed 3 ")
        .says("got 0");
    repo.shell(outcome.last_line())
        .exits(FAILED)
        .says("interactor: 3↵");
}

#[test]
fn nothing_is_left_running() {
    let note = |name: &str| format!("sleep 6000 & echo $! > \"${{0%/*}}/{name}\"");
    let repo = echo_problem(
        &format!("{}; {ECHO}", note("a")),
        &format!("{}; echo 7", note("b")),
    );
    repo.shell("make practice P=echo SRC=mine").exits(0);
    for name in ["a", "b"] {
        assert_ne!(
            repo.shell(&format!("kill -0 {}", repo.read(name))).code,
            Some(0)
        );
    }
}

#[test]
fn samples_of_an_exchange_call_for_an_interactor() {
    let repo = workbook();
    add_clocks(&repo);
    repo.write("testdata/clocks/sample-1.interaction", ">1\n");
    for target in ["practice", "stress", "test"] {
        repo.shell(&format!(r#"PATH="$PWD/bin:$PATH" make {target} P=clocks"#))
            .exits(FAILED)
            .says("clocks is interactive")
            .says("has no INTERACTOR=")
            .omits("compile");
    }
}

/// The skeleton answers each line before the next one is sent.
#[test]
fn a_user_can_play_the_judge_by_hand() {
    let repo = Repo::new();
    repo.shell("make new P=talk && mkfifo typed && touch said")
        .exits(0);
    let solve = r#"for _ in 0..2 { writeln!(output, "{}", input.read::<u8>() + 1).unwrap(); output.flush().unwrap(); }"#;
    repo.write_solve("talk", solve);
    let make = repo.start("exec make run P=talk IO=stdin IN=- < typed >> said");
    let mut keyboard = std::fs::File::create(repo.path("typed")).unwrap();
    writeln!(keyboard, "1").unwrap();
    wait_until("it replies", || repo.read("said") == "2\n");
    writeln!(keyboard, "5").unwrap();
    make.finish().exits(0);
    assert_eq!(repo.read("said"), "2\n6\n");
}

#[test]
fn run_shows_the_exchange_on_a_case_and_feeds_any_other_input() {
    let repo = echo_problem(
        "echo hello; read got; [ $got = hello ]",
        "read word; echo $word",
    );
    let run = |input: &str| repo.shell(&format!("make run P=echo SRC=mine IN={input}"));
    let on_a_case = run("./testdata/echo/1.in");
    on_a_case.exits(0).says("The interactor accepted");
    assert_eq!(on_a_case.stdout, "interactor: hello↵\nsubmission: hello↵\n");

    let by_hand = repo.shell("echo 6 | make run P=echo SRC=mine");
    assert_eq!(by_hand.says("You play the judge").stdout, "6\n");
    repo.write("replies.in", "7\n");
    assert_eq!(run("replies.in").exits(0).stdout, "7\n");
    repo.script("mine", "read word; echo bye");
    run("testdata/echo/1.in")
        .exits(FAILED)
        .says("the interactor says");
}

#[test]
fn a_long_exchange_is_kept_whole() {
    if have("gcc") {
        let repo = Repo::new();
        repo.add_fixture("rally", "testdata");
        repo.write("testdata/rally/1.in", "20000\n");
        repo.shell(&format!(
            "make practice P=rally SRC=testdata/rally/player.c {NO_HURRY}"
        ))
        .exits(0);
        let kept = repo.read("target/exchanges/rally/1.interaction");
        let lines = (1..=20_000)
            .rev()
            .map(|number| format!("<{number}\n>{number}\n"));
        assert!(kept == String::from_iter(lines));
    }
}

#[test]
fn a_deadlock_does_not_last_for_a_long_time_limit() {
    talk(ECHO, "read n; printf $n; read more", "TL=5000")
        .says("TLE 1")
        .says("The submission spoke last, and did not end its line.");
}
