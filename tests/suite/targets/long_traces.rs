//! A report shows the exception's name and the owner's own frame, however long stderr is.

use super::{practise_source, Outcome, Repo, FAILED, NO_HURRY};
use crate::support::have;

const MARK: &str = "... (frames left out)";

/// `body` is line 3 of the source, and runs in a thread.
fn in_a_thread(body: &str, settings: &str) -> Outcome {
    let source = format!(
        r#"public class Main {{
            static void solve() {{
                {body}
            }}
            static int even(int n) {{ return odd(n + 1) + 1; }}
            static int odd(int n) {{ return even(n + 1) + 1; }}
            public static void main(String[] a) {{
                new Thread(null, Main::solve, "t", 1 << 20).start();
            }}
        }}"#
    );
    practise_source(&Repo::new(), "Main.java", source, settings)
}

#[test]
fn an_endless_recursion_is_named() {
    if have("javac") {
        let wrapped = "try { even(0); } catch (Error e) { throw new RuntimeException(\"x\", e); }";
        let chatty = "for (int i = 0; i < 5000; i++) System.err.println(i); even(0);";
        for (body, settings) in [("even(0);", ""), (wrapped, ""), (chatty, "DEBUG=1")] {
            in_a_thread(body, settings)
                .exits(FAILED)
                .says("java.lang.StackOverflowError\n")
                .says("at Main.odd(Main.java:6)")
                .says(MARK);
        }
    }
}

#[test]
fn the_owners_frame_is_shown_below_many_of_the_jdks() {
    if have("javac") {
        let body = "java.util.stream.Stream.of(\"1 x\").map(line -> line.split(\" \"))\
            .flatMap(java.util.Arrays::stream).map(Integer::parseInt).sorted().toArray();";
        in_a_thread(body, "")
            .exits(FAILED)
            .says("NumberFormatException: For input string: \"x\"")
            .says("Integer.parseInt(")
            .says(&format!("{MARK}\n        \tat Main.solve(Main.java:3)"))
            .omits("java.util.stream");
    }
}

#[test]
fn a_short_trace_is_shown_whole() {
    if have("javac") {
        in_a_thread("Integer.parseInt(\"x\");", "")
            .exits(FAILED)
            .says("NumberFormatException: For input string: \"x\"")
            .says("at Main.solve(Main.java:3)")
            .says("Thread.run(")
            .omits("...");
    }
}

#[test]
fn a_trace_is_shown_however_much_follows_it() {
    let repo = &Repo::new();
    repo.write("testdata/p/1.in", "1\n");
    for trace in [
        "java.lang.Error: why\n\tat Main.main(Main.java:3)",
        "Exception: why thrown from the UncaughtExceptionHandler in thread \"t\"",
        "Traceback (most recent call last):\n  File \"a.py\", line 1\n    f()\nKeyError: why",
        "thread 'main' panicked at a.rs:3:5:\nwhy",
    ] {
        repo.write("trace", format!("{trace}\n"));
        for (lines_after, are_cut) in [(3, false), (100, true)] {
            let noise = format!(r#"cat "$(dirname "$0")/trace"; seq {lines_after}"#);
            repo.script("reference", &format!("cat; ({noise}) >&2"));
            let outcome = repo.shell(&format!("make answers P=p SRC=reference {NO_HURRY}"));
            outcome.exits(FAILED).says(&format!(" {lines_after}\n"));
            for line in trace.lines() {
                outcome.says(line);
            }
            assert_eq!(outcome.stdout.contains(" ...\n"), are_cut, "{trace}");
        }
    }
}
