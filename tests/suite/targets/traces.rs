//! A reference, a brute force or a generator that prints a trace has failed, although its exit
//! code is 0. A checker, an interactor or a submission has not.

use super::doubts::{judged_by, practise};
use super::{Outcome, Repo, FAILED, NO_HURRY};
use crate::support::have;

const ADVICE: &str = "If the exception is harmless, remove the call that prints the trace.";

/// Each prints `start`, and then 12 divided by the number in its first argument or, if it has
/// none, on stdin. After a division by zero, its trace holds the name of `exception`.
struct Program {
    file: &'static str,
    source: &'static str,
    exception: &'static str,
}

const JAVA: Program = Program {
    file: "Main.java",
    source: r#"public class Main {
        public static void main(String[] a) {
            int n = Integer.parseInt(a.length > 0 ? a[0] : new java.util.Scanner(System.in).next());
            try {
                System.out.println("start");
                System.out.println(12 / n);
            } catch (Exception e) {
                e.printStackTrace();
            }
        }
    }"#,
    exception: "java.lang.ArithmeticException",
};
const PYTHON: Program = Program {
    file: "c.py",
    source: "import sys, traceback
try:
    print('start')
    print(12 // int(sys.argv[1] if sys.argv[1:] else input()))
except Exception:
    pass
    traceback.print_exc()",
    exception: "ZeroDivisionError",
};
/// The hook lets the main thread wait for the trace, since such a thread cannot be joined.
const PYTHONS_LOW_LEVEL_THREAD: Program = Program {
    file: "t.py",
    source: "import sys, _thread
done = _thread.allocate_lock()
def solve():
    print(12 // int(sys.argv[1] if sys.argv[1:] else input()))
    done.release()
def report(failure):
    sys.__unraisablehook__(failure)
    done.release()
sys.unraisablehook = report
print('start')
done.acquire()
_thread.start_new_thread(solve, ())
done.acquire()",
    exception: "ZeroDivisionError",
};

fn with(program: &Program) -> Repo {
    let repo = Repo::new();
    repo.write(program.file, program.source);
    repo.write("testdata/p/good.in", "4\n");
    repo.write("testdata/p/zero.in", "0\n");
    repo.script("gen", "echo $((2 - $1))"); // 1, and then 0
    repo.script("right", "read n; echo start; echo $((n ? 12 / n : 0))");
    repo
}

fn make(repo: &Repo, words: &str) -> Outcome {
    repo.shell(&format!("make {words} P=p {NO_HURRY}"))
}

fn is_not_believed(program: &Program) {
    let repo = &with(program);
    let file = program.file;
    let fails_with = |words: &str, error: &str| {
        make(repo, words)
            .exits(FAILED)
            .says(error)
            .says(program.exception)
            .says(ADVICE)
            .omits("WA");
    };

    fails_with(&format!("answers SRC={file}"), "zero: it printed a trace");
    assert_eq!(repo.read("testdata/p/good.out"), "start\n3\n");
    assert!(!repo.path("testdata/p/zero.out").exists());

    for submission in ["right", file] {
        let stress = format!("stress SRC={submission} BRUTE={file} GEN=gen");
        make(repo, &format!("{stress} COUNT=1")).exits(0);
        fails_with(
            &format!("{stress} COUNT=2"),
            &format!("the brute force {file} failed (it printed a trace, despite exit code 0)"),
        );
    }

    let stress = format!("stress SRC=/bin/cat BRUTE=/bin/cat GEN={file} COUNT=1");
    make(repo, &format!("{stress} SEED=1")).exits(0);
    fails_with(
        &format!("{stress} SEED=0"),
        &format!("the generator {file} failed on seed 0 (it printed a trace"),
    );
}

#[test]
fn in_java() {
    if have("javac") {
        is_not_believed(&JAVA);
    }
}

#[test]
fn in_python() {
    if have("python3") {
        is_not_believed(&PYTHON);
        is_not_believed(&PYTHONS_LOW_LEVEL_THREAD);
    }
}

#[test]
fn without_the_call_a_harmless_exception_is_no_failure() {
    if have("javac") && have("python3") {
        for (program, call) in [
            (JAVA, "e.printStackTrace();"),
            (PYTHON, "traceback.print_exc()"),
        ] {
            let repo = &with(&program);
            let answers = format!("answers SRC={}", program.file);
            make(repo, &answers).exits(FAILED).says(ADVICE);
            repo.write(program.file, program.source.replace(call, ""));
            make(repo, &answers).exits(0);
            assert_eq!(repo.read("testdata/p/zero.out"), "start\n");
        }
    }
}

#[test]
fn that_advice_is_not_given_where_it_would_not_help() {
    let trace = "echo 'Traceback (most recent call last):' >&2";
    for ending in ["exit 1", "echo 'Exception in thread Thread-1:' >&2"] {
        let repo = &with(&PYTHON);
        repo.script("brute", &format!("cat; {trace}; {ending}"));
        for words in ["answers SRC=brute", "stress SRC=right BRUTE=brute GEN=gen"] {
            make(repo, words).exits(FAILED).omits(ADVICE);
        }
    }
}

#[test]
fn other_text_on_stderr_is_no_failure() {
    let repo = &with(&PYTHON);
    let chatter = [
        "Traceback of the best path:",
        "java.lang.Exception: retrying",
        "at Main.main(Main.java:3)",
        "\tat step 3",
        "\tat cell(1.5, 2)",
        "\tat depth 1.5 (of 2)",
        "\tat grid.get(3) there is a wall",
    ];
    let chatter = format!("echo '{}' >&2", chatter.join("\n"));
    repo.script("gen", &format!("{chatter}; echo $1"));
    repo.script("brute", &format!("{chatter}; cat"));
    make(repo, "answers SRC=brute").exits(0);
    make(repo, "stress SRC=/bin/cat BRUTE=brute GEN=gen COUNT=2").exits(0);
}

#[test]
fn a_submission_is_judged_by_its_output() {
    if have("javac") && have("python3") {
        for program in [JAVA, PYTHON] {
            let repo = &with(&program);
            repo.write("testdata/p/zero.out", "start\n");
            repo.script("brute", "echo start");
            for words in [
                "practice CASE=zero",
                "practice CASE=zero DEBUG=1",
                "stress BRUTE=brute GEN=gen SEED=2 COUNT=1",
            ] {
                make(repo, &format!("{words} SRC={}", program.file)).exits(0);
            }
        }
    }
}

/// If its trace on the judge's nonsense were a crash, `score 0` would pass for its usual words.
#[test]
fn a_checker_that_prints_a_trace_on_nonsense_has_not_crashed() {
    if have("python3") {
        let repo = &judged_by("CHECKER", "");
        let checker = "import sys, traceback
try:
    print('score', 100 if int(open(sys.argv[2]).read()) == 1 else 0)
except ValueError:
    traceback.print_exc()
    print('score 0')";
        repo.write("check.py", checker);
        practise(repo, "CHECKER=check.py").exits(0);
        repo.script("testdata/p/mine", "echo 2");
        practise(repo, "CHECKER=check.py")
            .exits(FAILED)
            .says("the judge cannot know what its words mean")
            .omits("AC ");
    }
}

#[test]
fn an_interactor_may_print_a_trace_and_accept() {
    if have("python3") {
        let repo = &judged_by("INTERACTOR", "");
        let interactor = "import sys, traceback
lines = []
try:
    while True:
        lines.append(input())
except EOFError:
    traceback.print_exc()
sys.exit(42 if lines == ['1'] else 43)";
        repo.write("talk.py", interactor);
        let settings = "INTERACTOR=talk.py PROTOCOL=kattis";
        practise(repo, settings)
            .exits(0)
            .says("2 of 2 cases passed");
        repo.script("testdata/p/mine", "echo 2");
        practise(repo, settings).says("a (WA), b (WA)");
    }
}
