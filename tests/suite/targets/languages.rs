//! `make practice` builds each language as a judge would, and leaves nothing behind.

use super::{Outcome, Repo, FAILED, NO_HURRY};
use crate::suite::support::have;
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
        .says(r#"--cfg 'mine="a b"'"#);
}

#[test]
fn c() {
    if have("gcc") {
        let outcome = practise("clocks", "a.c", file("wrong/leftover_freopen.c"), NO_HURRY);
        outcome
            .exits(FAILED)
            .says("WA  sample-1")
            .says("a leftover freopen");
        outcome
            .says("The compiler's warnings")
            .says("unused variable");
        let mended = file("wrong/leftover_freopen.c")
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
            "TL=60 IO=file STRICT=1",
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
            .says("60 s, 512 MB");
        let unflushed = practise("clocks", "a.java", file("wrong/Unflushed.java"), NO_HURRY);
        unflushed
            .exits(FAILED)
            .says("WA  sample-1")
            .says("a writer that is never flushed");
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
        let names = crate::judge::java::names(&source);
        assert_eq!(
            (&*names.file, &*names.main_class),
            (file, class),
            "{source}"
        );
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
        let crash = practise("clocks", "a.py", "print(1 // 0)", "");
        crash
            .exits(FAILED)
            .says("limits: 3 s, 256 MB")
            .says("ZeroDivisionError");
        practise("clocks", "a.py", "print(", "")
            .exits(FAILED)
            .says("CE  ")
            .says("SyntaxError");
    }
}
