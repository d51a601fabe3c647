//! Java's memory, its class path, and the files beside a source.

use super::{double, practise_source, with_verdicts, Repo, FAILED, NO_HURRY};
use crate::support::have;

#[test]
fn one_array_may_fill_the_limit_in_a_checkout_with_a_colon() {
    if have("javac") {
        let repo = with_verdicts();
        repo.shell("mkdir 'Day 1: dp' && mv Makefile tests target testdata src v 'Day 1: dp'")
            .exits(0);
        let practise = |limit: u32| {
            let settings = format!("P=double CASE=1 SRC=v/BigArray.java ML={limit} {NO_HURRY}");
            repo.shell(&format!("cd 'Day 1: dp' && make practice {settings}"))
        };
        practise(224).exits(0); // the array has 172 MB
        practise(160).exits(FAILED).says("MLE 1");
    }
}

#[test]
fn garbage_does_not_count() {
    if have("javac") {
        double(&with_verdicts(), "Garbage.java ML=64 CASE=1").exits(0);
    }
}

#[test]
fn java_helpers_compile_and_their_changes_are_seen() {
    if have("javac") {
        let repo = Repo::new();
        let main = "public class Main {
            public static void main(String[] a) { System.out.println(Moves.text()); }
        }";
        let moves = |text| {
            format!("\u{feff}class Moves {{ static String text() {{ return \"{text}\"; }} }}")
        };
        repo.write("code/Moves.java", moves("4 5 8 9"));
        repo.write("code/Unfinished.java", "public class Main {");
        let outcome = practise_source(&repo, "code/Main.java", main, "");
        outcome
            .exits(0)
            .says("it also needs Moves.java.")
            .omits("Luogu");
        repo.write("code/Moves.java", moves("4 5 8 8"));
        practise_source(&repo, "code/Main.java", main, "")
            .exits(FAILED)
            .says("WA  sample-1");
    }
}

#[test]
fn java_recurses_deeply_and_a_neighbour_hides_no_library_class() {
    if have("javac") {
        let repo = Repo::new();
        let main = r#"import java.util.*;
        public class Main {
            static int dive(int depth) { return depth == 0 ? 0 : dive(depth - 1) + 1; }
            public static void main(String[] a) {
                Queue<Integer> queue = new ArrayDeque<>();
                if (dive(5000000) > queue.size()) System.out.println("4 5 8 9");
            }
        }"#;
        repo.write("Queue.java", "public class Queue {}");
        practise_source(&repo, "Main.java", main, "ML=1000")
            .exits(0)
            .omits("warning");
        practise_source(&repo, "Main.java", main, "ML=1000")
            .exits(0)
            .says("unchanged");
    }
}

#[test]
fn a_jvm_that_cannot_start_is_no_verdict() {
    if have("javac") {
        let repo = with_verdicts();
        repo.write("bin/.keep", "");
        let complaint = "echo Error occurred during initialization of VM >&2; exit 1";
        repo.script("bin/java", complaint);
        for (variable, error) in [
            ("JAVA_TOOL_OPTIONS=-XX:+No", "`javac -version` failed"),
            (r#"PATH="$PWD/bin:$PATH""#, "the JVM did not start"),
        ] {
            let settings = format!("P=double SRC=v/Garbage.java {NO_HURRY}");
            repo.shell(&format!("{variable} make practice {settings}"))
                .exits(FAILED)
                .says(error)
                .omits("RE ")
                .omits("CE ");
        }
    }
}

#[test]
fn a_javac_that_knows_only_one_dash_gives_a_verdict() {
    if have("javac") {
        let repo = Repo::new();
        repo.write("bin/.keep", "");
        // As JDK 8's does.
        let refusal = r#"case "$*" in --*) echo "javac: invalid flag: $1" >&2; exit 2; esac"#;
        let real = r#"PATH="${PATH#*:}" exec javac "$@""#;
        repo.script("bin/javac", &format!("{refusal}; {real}"));
        let main = r#"public class Main {
            public static void main(String[] a) { System.out.println("4 5 8 9"); }
        }"#;
        repo.write("Main.java", main);
        let practice = format!("make practice P=clocks SRC=Main.java {NO_HURRY}");
        repo.shell(&format!(r#"PATH="$PWD/bin:$PATH" {practice}"#))
            .exits(0)
            .says("AC  sample-1");
    }
}
