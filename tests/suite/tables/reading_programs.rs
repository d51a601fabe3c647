//! What is made of a program's source, and of what it says on stderr.

use crate::judge::build::pitfalls::{asks_cfg_for_online_judge, code_of};
use crate::judge::build::Language;
use crate::judge::grade::crash;
use crate::judge::grade::ruling::Score;
use crate::judge::run::job::Ending;
use crate::judge::run::process::Run;
use crate::judge::run::procfs::Activity;
use crate::judge::run::sys::Usage;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

/// As `wait` gives them.
const EXIT_0: i32 = 0;
const EXIT_1: i32 = 256;
const ABORT: i32 = 6;

const TRACE: &str = "Traceback (most recent call last):\n  File \"a.py\", line 1\n";
const IN_MAIN: &str = "Exception in thread \"main\" java.lang.";
const IN_THE_HANDLER: &str =
    "\nException: java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler in thread";
const THROWN: &str = "terminate called after throwing an instance of";

fn run(status: i32, stderr: &str) -> Run {
    let ending = Ending {
        status: ExitStatus::from_raw(status),
        exceeded: None,
        usage: Usage::default(),
        activity: Activity::Ready,
        talk: Default::default(),
    };
    Run {
        ending,
        stdout: Vec::new(),
        stderr: stderr.into(),
    }
}

#[test]
fn mle_needs_a_refused_allocation() {
    for (status, stderr, is_refused) in [
        (EXIT_1, format!("{TRACE}MemoryError\n"), true),
        (
            EXIT_1,
            format!("{TRACE}numpy._ArrayMemoryError: 8 GiB\n"),
            true,
        ),
        (EXIT_1, format!("{TRACE}KeyError: 'MemoryError'\n"), false),
        (
            EXIT_1,
            format!("{TRACE}MemoryError\n\n{TRACE}KeyError\n"),
            false,
        ),
        (EXIT_1, format!("MemoryError\n{TRACE}ValueError\n"), false),
        (EXIT_1, "MemoryError\n".into(), false),
        (EXIT_1, format!("n={IN_MAIN}OutOfMemoryError: heap\n"), true),
        (EXIT_1, format!("{IN_MAIN}Error: OutOfMemoryError\n"), false),
        (ABORT, format!("{THROWN} 'std::bad_alloc'\n"), true),
        (
            ABORT,
            format!("{THROWN} 'E'\n what(): std::bad_alloc"),
            false,
        ),
        (ABORT, "memory allocation of 8 bytes failed\n".into(), true),
        (
            EXIT_1,
            "memory allocation of 8 bytes failed\n".into(),
            false,
        ),
    ] {
        let run = run(status, &stderr);
        assert_eq!(crash::was_refused_memory(&run), is_refused, "{stderr}");
    }
}

#[test]
fn an_uncaught_exception_is_seen_whatever_came_before() {
    for (status, stderr, is_uncaught) in [
        (EXIT_1, format!("checking... {TRACE}NameError\n"), true),
        (EXIT_1, format!("checking... {IN_MAIN}Error\n"), true),
        (EXIT_0, "Exception in thread Thread-1:\n".into(), true),
        (EXIT_0, format!("{IN_THE_HANDLER} \"t\"\n"), true),
        (EXIT_1, format!("{IN_THE_HANDLER} \"main\"\n"), true),
        (EXIT_1, "Exception: thrown from the parser\n".into(), false),
        (EXIT_0, format!("{TRACE}KeyError\n"), false),
        (EXIT_1, "the sum is off\n".into(), false),
    ] {
        let run = run(status, &stderr);
        assert_eq!(crash::had_uncaught_exception(&run), is_uncaught, "{stderr}");
    }
}

#[test]
fn each_javas_words_for_a_class_that_is_too_new_are_known() {
    let too_new = "java.lang.UnsupportedClassVersionError: Main has been compiled by a more recent";
    let of_java_8 = "Error: A JNI error has occurred, please check your installation and try again";
    let of_later_ones = "Error: LinkageError occurred while loading main class Main";
    for stderr in [
        format!("{of_java_8}\nException in thread \"main\" {too_new}\n"),
        format!("{of_later_ones}\n\t{too_new}\n"),
    ] {
        assert!(crash::jvm_did_not_start(&run(EXIT_1, &stderr)), "{stderr}");
        assert!(!crash::jvm_did_not_start(&run(EXIT_0, &stderr)), "{stderr}");
    }
}

#[test]
fn only_full_points_are_a_full_score() {
    for (stderr, meaning) in [
        ("points 1 well done", Some(Score::FullPoints("1".into()))),
        ("points 1.0000\n", Some(Score::FullPoints("1.0000".into()))),
        ("debug\npoints 100\n", Some(Score::FullPoints("100".into()))),
        ("points 0.999", Some(Score::OtherPoints("0.999".into()))),
        ("points 99", Some(Score::OtherPoints("99".into()))),
        ("points 250 of 5000", Some(Score::OtherPoints("250".into()))),
        ("points 0", Some(Score::OtherPoints("0".into()))),
        ("partially correct", Some(Score::Partial("partial".into()))),
        ("points are collinear", None),
        ("ok 3 points 1", None),
    ] {
        assert_eq!(Score::of_testlib(stderr, 0), meaning, "{stderr}");
    }
}

#[test]
fn the_exit_code_decides_and_then_the_lower_reading() {
    let full = |number: &str| Some(Score::FullPoints(number.into()));
    let other = |number: &str| Some(Score::OtherPoints(number.into()));
    let partial = |number: &str| Some(Score::Partial(number.into()));
    for (stderr, code, meaning) in [
        ("n=5partially correct (0) half", 0, partial("0")),
        ("ok so far\npartially correct (0) half", 0, partial("0")),
        ("partially correct (0) part 1\nok part 2", 0, partial("0")),
        ("partially correct (3) part 2 FAILED", 3, partial("3")),
        ("ok better than partially correct (5)", 0, None),
        ("ok valid polygon\npoints 5", 0, None),
        ("points 3 read\nn=5ok fine", 0, None),
        ("points 0.5 ok\nit took long", 0, other("0.5")),
        ("points 1 and 2 coincide", 1, None),
        ("debug: points 100 fine", 7, full("100")),
        ("points 100 read\npoints 1 fine", 7, full("1")),
        ("points 1 read\ndebug: points 0.5 half", 7, other("0.5")),
        ("points 0.5 half\npoints 1 and 2 coincide", 7, other("0.5")),
        ("points 50 half\npoints 1 and 2 coincide", 7, other("50")),
        ("points points_info=1 words", 7, other("points_info=1")),
    ] {
        assert_eq!(Score::of_testlib(stderr, code), meaning, "{stderr}");
    }
}

#[test]
fn a_long_score_keeps_its_exponent() {
    let score = Score::Unscaled("2.500000000000000000000000e-1".into());
    assert_eq!(score.value(), Some(0.25));
}

#[test]
fn online_judge_counts_in_rust_only_as_a_cfg() {
    for (source, counts) in [
        ("#[cfg(ONLINE_JUDGE)] fn f() {}", true),
        ("if cfg!(all(unix, not( ONLINE_JUDGE ))) {}", true),
        ("#[cfg_attr(ONLINE_JUDGE, inline)]", true),
        (
            r#"if cfg!(unix) && env::var("ONLINE_JUDGE").is_ok() {}"#,
            false,
        ),
        (
            "const ONLINE_JUDGE: bool = cfg!(unix); f(ONLINE_JUDGE)",
            false,
        ),
        ("// cfg(ONLINE_JUDGE)\n/* cfg!(ONLINE_JUDGE) */", false),
    ] {
        let code = code_of(Language::Rust, source);
        assert_eq!(asks_cfg_for_online_judge(&code), counts, "{source}");
    }
}

#[test]
fn the_java_class_to_start_is_found() {
    let main = "static void main(String[] a) {}";
    for (source, file, class) in [
        (format!("class A {{ public {main} }}"), "Main.java", "A"),
        (
            format!("class A {{ {main} }} public class B {{ {main} }}"),
            "B.java",
            "B",
        ),
        (
            format!("public class A {{ char c = '}}'; public static class B {{ {main} }} }}"),
            "A.java",
            "A$B",
        ),
        (
            format!("package a . b; @X(y = Y.class) public enum E {{ ; {main} }}"),
            "E.java",
            "a.b.E",
        ),
        (
            format!("// class No {{\npublic record R(int x) {{ {main} }}"),
            "R.java",
            "R",
        ),
    ] {
        let names = crate::judge::build::java_names::names(&source);
        assert_eq!(
            (&*names.file, &*names.main_class),
            (file, class),
            "{source}"
        );
    }
}
