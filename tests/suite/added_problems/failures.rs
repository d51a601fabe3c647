//! A failure under `make test` can be mended from its report alone.

use super::workbook::{add_script, command_in, make_test, with_obeys, workbook, MAKE_TEST};
use crate::support::skip;
use crate::targets::{FAILED, NO_HURRY};

#[test]
fn it_reads_as_in_practice_whichever_way_the_problem_is_run() {
    let repo = &with_obeys();
    repo.add_case("obeys/my set/1", "print 2/", "1\n");
    repo.script("check", r#"cmp -s "$2" "$3""#);
    let shown =
        "    input:\n        print 2/\n    expected:\n        1↵\n    actual:\n        2↵\n";
    // The last has what `make practice` would follow, and `make test` does not.
    for settings in [
        "",
        NO_HURRY,
        "CHECKER=../../check",
        "SRC=/bin/cat\nSET=gone\nFLAGS=--no",
    ] {
        repo.write("testdata/obeys/settings.txt", settings);
        let test = make_test(repo, "");
        test.exits(FAILED)
            .says("---- obeys ----\nWA  my set/1 ")
            .says(shown);
        for noise in ["predicate", "panic", "--example", "test result"] {
            test.omits(noise);
        }
        repo.shell(&format!("{} {NO_HURRY}", command_in(&test)))
            .says("WA  my set/1 ")
            .says(shown);
    }
}

#[test]
fn an_untidy_answer_mentions_strict() {
    let repo = &workbook();
    add_script(repo, "one", "echo '1 '", &["1"]);
    let test = make_test(repo, "");
    test.exits(FAILED).says("STRICT=0 accepts this answer");
    assert_eq!(command_in(&test), "make practice P=one STRICT=1 CASE=1");
    make_test(repo, "STRICT=0").exits(0);
}

#[test]
fn an_odd_case_file_is_named() {
    let repo = &workbook();
    add_script(repo, "one", "echo 2", &["crlf", "gbk"]);
    repo.write("testdata/one/crlf.in", "1\r\n");
    repo.write("testdata/one/gbk.out", b"\xca\xc7\n");
    make_test(repo, "")
        .says("The input has CRLF")
        .says("testdata/one/gbk.out is not UTF-8")
        .says("crlf (WA), gbk (error)");
}

#[test]
fn a_full_disk_is_no_verdict() {
    let repo = &workbook();
    let mount = "mkdir -p tmp && mount -t tmpfs -o size=256k small tmp";
    if repo.shell(&format!("unshare -rm sh -c '{mount}'")).code != Some(0) {
        return skip("`unshare` cannot mount a small disk here");
    }
    add_script(repo, "one", "cat /dev/zero > other; echo 1", &["1"]);
    repo.shell(&format!(
        "unshare -rm sh -c '{mount} && TMPDIR=$PWD/tmp {MAKE_TEST}'"
    ))
    .exits(FAILED)
    .says("No space left on device")
    .omits("WA");
}

#[test]
fn an_overflow_is_named_and_a_stored_debug_changes_nothing() {
    let repo = &workbook();
    let source = "fn main() {\n\
        let n = std::env::args().count() as i32 * 100000;\n\
        println!(\"{}\", n * n);\n}";
    repo.write("src/bin/square.rs", source);
    repo.add_case("square/1", "", "10000000000\n");
    repo.write("testdata/square/settings.txt", "DEBUG=1");
    let test = make_test(repo, "");
    test.says("WA  1").says("line 3 overflows");
    assert_eq!(command_in(&test), "make practice P=square DEBUG= CASE=1");
}
