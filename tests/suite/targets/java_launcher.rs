//! Java's launcher exits with 1 when it cannot start a class. That is no checker's rejection, and
//! a submission is blamed only for a fault in its own source.

use super::doubts::{judged_by, practise};
use super::{Outcome, Repo, FAILED};
use crate::support::have;

const MAIN: &str = "public static void main(String[] a)";
const NO_VERDICT: &str = "the JVM did not start, so there is no verdict";
const HELPERS: [(&str, &str); 2] = [("CHECKER", "checker"), ("INTERACTOR", "interactor")];
const UNUSABLE_MAINS: [&str; 3] = [
    "public static void main(String a) {}",
    "public static int main(String[] a) { return 0; }",
    "",
];

/// The problem `p`, with a right submission, and `Main.java` with these members.
fn with_class(members: &str) -> Repo {
    let repo = judged_by("CHECKER", r#"cmp -s "$2" "$3""#);
    repo.write("Main.java", format!("public class Main {{ {members} }}"));
    repo
}

/// `make practice`, where the script `change` edits the class files after each compile.
fn practise_with_changed_classes(repo: &Repo, change: &str, settings: &str) -> Outcome {
    let compile = r#"PATH="${PATH#*:}" javac "$@" || exit"#;
    let enter_the_build = r#"until [ "$1" = -d ]; do [ $# = 0 ] && exit; shift; done; cd "$2""#;
    repo.write("bin/.keep", "");
    repo.script(
        "bin/javac",
        &format!("{compile}\n{enter_the_build}\n{change}"),
    );
    repo.shell(&format!(
        r#"PATH="$PWD/bin:$PATH" make practice P=p {settings}"#
    ))
}

/// A class file's major version is in its bytes 6 and 7.
const RAISE_THE_VERSION: &str = r"printf '\377' | dd of=Main.class bs=1 seek=7 conv=notrunc";

#[track_caller]
fn is_an_error_of(role: &str, outcome: &Outcome, javas_words: &str) {
    let error = format!("the {role} Main.java failed (exit code 1), so there is no verdict");
    outcome
        .exits(FAILED)
        .says(&error)
        .says(javas_words)
        .omits("WA");
}

#[test]
fn a_helper_from_a_newer_javac_is_an_error() {
    if have("javac") {
        let repo = &with_class(&format!("{MAIN} {{}}"));
        for (setting, role) in HELPERS {
            let settings = format!("{setting}=Main.java");
            let outcome = practise_with_changed_classes(repo, RAISE_THE_VERSION, &settings);
            is_an_error_of(role, &outcome, "compiled by a more recent version");
        }
    }
}

#[test]
fn a_submission_from_a_newer_javac_gets_no_verdict() {
    if have("javac") {
        let repo = &with_class(&format!("{MAIN} {{ System.out.println(1); }}"));
        practise_with_changed_classes(repo, RAISE_THE_VERSION, "SRC=Main.java")
            .exits(FAILED)
            .says(NO_VERDICT)
            .says("compiled by a more recent version")
            .omits("RE ");
        // With a javac that fits, the cache does not give the old class again.
        practise(repo, "SRC=Main.java").exits(0);
    }
}

#[test]
fn a_helper_with_no_usable_main_is_an_error() {
    if have("javac") {
        for members in UNUSABLE_MAINS {
            let repo = &with_class(members);
            for (setting, role) in HELPERS {
                let outcome = practise(repo, &format!("{setting}=Main.java"));
                is_an_error_of(role, &outcome, "Error: Main method ");
            }
        }
    }
}

#[test]
fn a_helper_that_cannot_be_initialised_is_an_error() {
    if have("javac") {
        let repo = &with_class(&format!(
            "{MAIN} {{}} static class Gone {{}} public void use(Gone gone) {{}}"
        ));
        let outcome = practise_with_changed_classes(repo, "rm *Gone.class", "CHECKER=Main.java");
        is_an_error_of("checker", &outcome, "Main$Gone");
    }
}

/// From Java 25 on, `main` need not be static. The launcher then has these reasons too.
#[test]
fn a_helper_whose_object_cannot_be_made_is_an_error() {
    for words in [
        "Error: abstract class Main can not be instantiated",
        "Error: no non-private zero argument constructor found in class Main",
        "Error: non-static inner class Main$Inner constructor can not be invoked",
    ] {
        let repo = judged_by("CHECKER", &format!("echo '{words}' >&2; exit 1"));
        practise(&repo, "").exits(FAILED).says(words).omits("WA");
    }
}

/// Any other failure of an interactor is blamed on a submission that has left it waiting.
#[test]
fn an_interactor_that_did_not_start_is_an_error_even_after_the_submission_has_ended() {
    let late = "cat > /dev/null; echo 'Error: Main method not found in class Main' >&2; exit 1";
    practise(&judged_by("INTERACTOR", late), "")
        .exits(FAILED)
        .says("so there is no verdict")
        .omits("WA");
}

#[test]
fn a_helper_may_reject_with_an_error_of_its_own() {
    if have("javac") {
        let repo = &with_class(&format!(
            r#"{MAIN} {{
                System.err.println("Error: Main diagonal is not sorted");
                System.err.println("found: Error: Main method not found");
                System.exit(1);
            }}"#
        ));
        for (setting, _) in HELPERS {
            practise(repo, &format!("{setting}=Main.java"))
                .exits(FAILED)
                .says("a (WA), b (WA)");
        }
    }
}

#[track_caller]
fn is_a_runtime_error(repo: &Repo, javas_words: &str) {
    practise(repo, "SRC=Main.java CASE=a")
        .exits(FAILED)
        .says("RE  a")
        .says(javas_words)
        .omits(NO_VERDICT);
}

#[test]
fn a_submission_whose_source_keeps_it_from_starting_is_re() {
    if have("javac") {
        for members in UNUSABLE_MAINS {
            is_a_runtime_error(&with_class(members), "Error: Main method ");
        }
        let repo = &with_class(&format!(
            r#"static int n = Integer.parseInt(""); {MAIN} {{}}"#
        ));
        is_a_runtime_error(repo, "ExceptionInInitializerError");

        let in_javas_package = format!("package java; public class Main {{ {MAIN} {{}} }}");
        repo.write("Main.java", in_javas_package);
        is_a_runtime_error(repo, "Prohibited package name");
    }
}

#[test]
fn a_submission_with_no_main_has_not_refused_its_input() {
    if have("javac") {
        let repo = &with_class("");
        repo.shell("mv testdata/p/a.out testdata/p/a.err").exits(0);
        is_a_runtime_error(repo, "Error: Main method ");
    }
}
