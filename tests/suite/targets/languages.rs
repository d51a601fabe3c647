//! `make practice` builds each language, and leaves nothing behind.

use super::{practise_source, Outcome, Repo, FAILED, NO_HURRY};
use crate::repo::copy_into;
use crate::support::have;
use std::fs;

/// Judges `source`, saved as `name` in a folder with an awkward name.
fn practise(problem: &str, name: &str, source: impl AsRef<[u8]>, settings: &str) -> Outcome {
    let repo = Repo::new();
    repo.write(&format!("我的 code/{name}"), source);
    let before = repo.snapshot("我的 code");
    let line = format!("LC_ALL=C make practice P={problem} 'SRC=我的 code/{name}' {settings}");
    let outcome = repo.shell(&line);
    assert_eq!(repo.snapshot("我的 code"), before);
    outcome
}

fn file(path: &str) -> String {
    fs::read_to_string(format!("tests/{path}")).unwrap()
}

#[test]
fn rust() {
    let source =
        r#"fn main() { if cfg!(all(ONLINE_JUDGE, mine = "a b")) { println!("4 5 8 9") } }"#;
    let settings = format!(r#"{NO_HURRY} FLAGS="--edition 2018 --cfg 'mine=\"a b\"'""#);
    practise("clocks", "try 1.0.rs", source, &settings)
        .exits(0)
        .says(r#"--cfg 'mine="a b"'"#)
        .says("Luogu does not set it for Rust");
}

#[test]
fn c() {
    if have("gcc") {
        let outcome = practise(
            "clocks",
            "a.c",
            file("suite/fixtures/wrong/leftover_freopen.c"),
            NO_HURRY,
        );
        outcome
            .exits(FAILED)
            .says("WA  sample-1")
            .says("a leftover freopen");
        outcome
            .says("The compiler's warnings")
            .says("unused variable");
        let mended = file("suite/fixtures/wrong/leftover_freopen.c")
            .replace(r#"freopen("debug.txt", "w", stdout)"#, "ONLINE_JUDGE");
        practise("clocks", "a.c", mended, NO_HURRY)
            .exits(0)
            .omits("unused variable");
    }
}

#[test]
fn cpp() {
    if have("g++") {
        let outcome = practise(
            "clocks",
            "钟.cpp",
            file("right/clocks.cpp"),
            &format!("{NO_HURRY} IO=file STRICT=1"),
        );
        outcome
            .exits(0)
            .says("compile: g++ -O2 ")
            .says("  clocks.out\n");
    }
}

#[test]
fn java() {
    if have("javac") {
        // A byte-order mark, and a comment in GBK.
        let source = file("right/slide_unlock.java");
        let source = [b"\xef\xbb\xbf// \xbd\xe2\xcb\xf8\n", source.as_bytes()].concat();
        practise("slide_unlock", "my try.java", source, NO_HURRY)
            .exits(0)
            .says("s, 512 MB")
            .says("my try.java is not UTF-8 (line 1)")
            .says("remove the line `package contest.mock;`")
            .says("the class with main is 滑动解锁, but");
        let unflushed = practise(
            "clocks",
            "a.java",
            file("suite/fixtures/wrong/Unflushed.java"),
            NO_HURRY,
        );
        unflushed
            .exits(FAILED)
            .says("WA  sample-1")
            .says("a writer that is never flushed");
    }
}

#[test]
fn python() {
    if have("python3") {
        practise(
            "slide_unlock",
            "解.py",
            file("right/slide_unlock.py"),
            NO_HURRY,
        )
        .exits(0);
        let crash = practise("clocks", "a.py", "print(1 // 0)", NO_HURRY);
        crash
            .exits(FAILED)
            .says("s, 256 MB")
            .says("ZeroDivisionError");
        practise("clocks", "a.py", "print(", "")
            .exits(FAILED)
            .says("CE  ")
            .says("SyntaxError");
    }
}

#[test]
fn java_and_python_get_more_time() {
    use crate::judge::{build::Language, grade::verdict::default_limits};
    for (language, seconds) in [
        (Language::Cpp, 1),
        (Language::Java, 3),
        (Language::Python, 3),
    ] {
        assert_eq!(default_limits(language).cpu.as_secs(), seconds);
    }
}

#[test]
fn an_extension_may_be_in_capitals() {
    if have("g++") {
        let repo = Repo::new();
        // Each is valid only in its own language.
        let cpp = "#include <cstdio>\nint main() { std::puts(\"4 5 8 9\"); }";
        let c = "#include <stdio.h>\nint main(void) { int class = 0; puts(\"4 5 8 9\"); return class; }";
        practise_source(&repo, "UP.CPP", cpp, "").exits(0);
        practise_source(&repo, "UP.C", c, "").exits(0);
    }
}

#[test]
fn a_pause_is_warned_of_unless_the_judge_would_not_see_it() {
    if have("gcc") {
        let repo = Repo::new();
        let source =
            "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\nputs(\"4 5 8 9\");\n\
                      #ifndef GUARD\nif (system( \"PAUSE\" )) return 0;\n#endif\n}";
        practise_source(&repo, "a.c", source, "")
            .exits(0)
            .says("warning: system(\"pause\")");
        let guarded = source.replace("GUARD", "ONLINE_JUDGE");
        practise_source(&repo, "a.c", guarded, "")
            .exits(0)
            .omits("warning");
    }
}

#[test]
fn a_file_named_like_a_python_module_is_not_imported() {
    if have("python3") {
        let repo = Repo::new();
        for module in ["token", "py_compile", "traceback"] {
            repo.write(&format!("{module}.py"), "raise SystemExit(9)");
        }
        practise_source(&repo, "tokenize.py", "print('4 5 8 9')", "").exits(0);
    }
}

#[test]
fn the_right_submissions_pass_the_corner_cases() {
    for (compiler, problem, extension) in [
        ("g++", "clocks", "cpp"),
        ("javac", "slide_unlock", "java"),
        ("python3", "slide_unlock", "py"),
    ] {
        if have(compiler) {
            let repo = Repo::new();
            copy_into(&repo.path(""), &[&format!("testdata/{problem}/corner")]);
            let source = format!("tests/right/{problem}.{extension}");
            repo.shell(&format!("make practice SRC={source} SET=corner {NO_HURRY}"))
                .exits(0);
        }
    }
}
