//! An unchanged source is not compiled again, and a stale binary is never run.

use super::Repo;
use crate::added_problems::workbook::{make_test, workbook};
use crate::judge::shell::quote;
use crate::support::child::wait_until;
use crate::support::have;
use std::fs::File;

const PRINTS_VALUE: &str =
    "#include <stdio.h>\n#include \"value.h\"\nint main() { printf(\"%d\", VALUE); }";

/// What `make run` prints, and whether it compiled first.
#[track_caller]
fn run(repo: &Repo, settings: &str) -> (String, bool) {
    let outcome = repo.shell(&format!("make run P=clocks {settings}"));
    let compiled = outcome.exits(0).stderr.contains("compile: ");
    (outcome.stdout, compiled)
}

fn compiled(output: &str) -> (String, bool) {
    (output.to_string(), true)
}

fn reused(output: &str) -> (String, bool) {
    (output.to_string(), false)
}

/// Rewrites a file and gives it its old date, as `cp -p` and archives do.
fn rewrite(repo: &Repo, name: &str, text: &str) {
    let date = repo.path(name).metadata().unwrap().modified().unwrap();
    repo.write(name, text);
    File::open(repo.path(name))
        .unwrap()
        .set_modified(date)
        .unwrap();
}

#[test]
fn a_change_to_the_source_or_a_header_is_seen() {
    if have("gcc") {
        let repo = Repo::new();
        let settings = "'SRC=my $code #1/a.c' FLAGS=-Iinclude";
        repo.write("my $code #1/a.c", PRINTS_VALUE);
        repo.write("include/value.h", "#include \"inner.h\"");
        repo.write("include/inner.h", "#define VALUE 1");
        assert_eq!(run(&repo, settings), compiled("1"));
        repo.write("my $code #1/a.c", PRINTS_VALUE);
        assert_eq!(run(&repo, settings), reused("1"));
        rewrite(&repo, "include/inner.h", "#define VALUE 2");
        assert_eq!(run(&repo, settings), compiled("2"));
        rewrite(
            &repo,
            "my $code #1/a.c",
            &PRINTS_VALUE.replace(" VALUE", "-VALUE"),
        );
        assert_eq!(run(&repo, settings), compiled("-2"));
        // No file that was used changes, but another is now found first.
        repo.write("my $code #1/value.h", "#define VALUE 3");
        assert_eq!(run(&repo, settings), compiled("-3"));
    }
}

#[test]
fn a_change_to_the_flags_the_compiler_or_a_linked_file_is_seen() {
    if have("gcc") {
        let repo = Repo::new();
        repo.write("a.c", PRINTS_VALUE);
        repo.write("value.h", "extern int other;");
        assert_eq!(run(&repo, "SRC=a.c FLAGS=-DVALUE=1"), compiled("1"));
        assert_eq!(run(&repo, "SRC=a.c FLAGS=-DVALUE=2"), compiled("2"));
        assert_eq!(run(&repo, "SRC=a.c FLAGS=-DVALUE=1"), reused("1"));

        repo.script("cc", "exec gcc -DVALUE=3 \"$@\"");
        assert_eq!(run(&repo, "SRC=a.c CC=./cc"), compiled("3"));
        repo.script("cc", "exec gcc -DVALUE=44 \"$@\"");
        assert_eq!(run(&repo, "SRC=a.c CC=./cc"), compiled("44"));

        // As with rustup: the same file on the PATH, and another compiler behind it.
        repo.script("cc", "exec ./real \"$@\"");
        for version in ["5", "6"] {
            let real = format!(
                "[ \"$1\" = --version ] && echo {version}; exec gcc -DVALUE={version} \"$@\""
            );
            repo.script("real", &real);
            assert_eq!(run(&repo, "SRC=a.c CC=./cc"), compiled(version));
        }

        for value in ["7", "8"] {
            repo.write("other.c", format!("int other = {value};"));
            repo.shell("gcc -c other.c").exits(0);
            assert_eq!(
                run(&repo, "SRC=a.c FLAGS='-DVALUE=other other.o'"),
                compiled(value)
            );
        }
    }
}

#[test]
fn a_change_to_a_rust_module_or_a_variable_that_it_reads_is_seen() {
    let repo = Repo::new();
    let main =
        r#"mod part; fn main() { print!("{}{}", part::N, option_env!("NO_MARK").unwrap_or("")) }"#;
    repo.write("my code/a.rs", main);
    repo.write("my code/part.rs", "pub const N: u8 = 1;");
    assert_eq!(run(&repo, "'SRC=my code/a.rs'"), compiled("1"));
    assert_eq!(run(&repo, "'SRC=my code/a.rs'"), reused("1"));
    rewrite(&repo, "my code/part.rs", "pub const N: u8 = 2;");
    assert_eq!(run(&repo, "'SRC=my code/a.rs'"), compiled("2"));
    assert_eq!(run(&repo, "'SRC=my code/a.rs' NO_MARK=x"), compiled("2x"));
}

#[test]
fn a_source_that_is_saved_during_its_compile_is_not_kept() {
    if have("gcc") {
        let repo = Repo::new();
        repo.write("a.c", PRINTS_VALUE);
        repo.write("value.h", "#define VALUE 1");
        repo.write("edited.h", "#define VALUE 2");
        let edit = "case \"$*\" in *' -o '*) [ -e edited.h ] && mv edited.h value.h; esac";
        repo.script("cc", &format!("{edit}; exec gcc \"$@\""));
        assert_eq!(run(&repo, "SRC=a.c CC=./cc"), compiled("2"));
        repo.write("value.h", "#define VALUE 1");
        assert_eq!(run(&repo, "SRC=a.c CC=./cc"), compiled("1"));
    }
}

/// A small `bits/stdc++.h` of the test's own stands in for the real one, which takes seconds.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs GNU g++")]
fn the_big_header_is_precompiled_once_and_never_stale() {
    if have("g++") {
        let repo = Repo::new();
        let header =
            "#pragma once\nextern \"C\" int printf(const char *, ...);\n#include <inner.h>\n\
                      #ifndef SIGN\n#define SIGN +\n#endif\n";
        repo.write("include/bits/stdc++.h", header);
        repo.write("include/inner.h", "const int value = 1;");
        let run = |before: &str, comment: &str| {
            let main = "int main() { printf(\"%d\", SIGN value); }";
            repo.write(
                "a.cpp",
                format!("{before}\n#include <bits/stdc++.h>\n{main} // {comment}"),
            );
            // With -H, g++ marks a precompiled header that it uses with `!`.
            let outcome =
                repo.shell("make practice P=clocks SRC=a.cpp FLAGS='-H -I include' TL=90");
            outcome.says("WA  sample-1");
            outcome
        };
        let precompiling = "compile: <bits/stdc++.h>";
        run("", "first")
            .says(precompiling)
            .says("actual:\n        1\n");
        run("", "edited")
            .omits(precompiling)
            .says("! target/cache/");
        run("#include <bits/stdc++.h>", "twice").says("actual:\n        1\n");
        run("#define SIGN -", "a macro comes first").says("actual:\n        -1\n");
        rewrite(&repo, "include/inner.h", "const int value = 2;");
        run("", "edited")
            .says(precompiling)
            .says("actual:\n        2\n");
    }
}

#[test]
fn two_runs_at_once_share_the_cache() {
    if have("gcc") {
        let repo = Repo::new();
        repo.write("a.c", PRINTS_VALUE);
        repo.write("value.h", "#define VALUE 1");
        // Neither compile ends before the other has begun.
        let meet = "touch met/$$; until [ $(ls met | wc -l) = 2 ]; do sleep 0.01; done";
        repo.write("met/.keep", "");
        repo.script(
            "cc",
            &format!("case \"$*\" in *' -o '*) {meet}; esac; exec gcc \"$@\""),
        );
        let both = [(); 2].map(|()| repo.start("make run P=clocks SRC=a.c CC=./cc"));
        for running in both {
            assert_eq!(running.finish().exits(0).stdout, "1");
        }
        assert_eq!(run(&repo, "SRC=a.c CC=./cc"), reused("1"));
        assert_eq!(repo.path("target/cache").read_dir().unwrap().count(), 1);
        assert_eq!(repo.snapshot("target/scratch"), []);
    }
}

#[test]
fn the_cache_stays_bounded_but_keeps_what_is_in_use() {
    if have("gcc") {
        let repo = Repo::new();
        // The first case waits, and the second needs the binary again.
        repo.add_case("clocks/second", "1\n", "4 5 8 9\n");
        let [started, go] = ["started", "go"].map(|name| quote(repo.path(name)));
        let wait = format!("touch {started}; until [ -e {go} ]; do sleep 0.01; done; echo 4 5 8 9");
        repo.write(
            "slow.c",
            format!("#include <stdlib.h>\nint main() {{ return system({wait:?}); }}"),
        );
        let slow = repo.start("make practice P=clocks SRC=slow.c TL=90");
        wait_until("the first case runs", || repo.path("started").exists());

        repo.write("a.c", PRINTS_VALUE);
        repo.write("value.h", "#define VALUE 1");
        repo.write("target/cache/large/in-use", "");
        let large = File::create(repo.path("target/cache/large/main")).unwrap();
        large.set_len(2049 << 20).unwrap();
        assert_eq!(run(&repo, "SRC=a.c FLAGS=-g"), compiled("1"));
        assert!(!repo.path("target/cache/large").exists());

        repo.write("go", "");
        slow.finish().exits(0).says("2 of 2 cases passed");
    }
}

#[test]
fn an_edit_replaces_the_sources_build_and_no_other() {
    if have("gcc") {
        let repo = Repo::new();
        repo.write("a.c", PRINTS_VALUE);
        repo.write("b.c", PRINTS_VALUE);
        repo.write("value.h", "#define VALUE 1");
        assert_eq!(run(&repo, "SRC=b.c"), compiled("1"));
        for other in 0..100 {
            repo.write(&format!("target/cache/{other}/in-use"), "");
        }
        for edit in 0..3 {
            repo.write("a.c", format!("{PRINTS_VALUE} // {edit}"));
            assert_eq!(run(&repo, "SRC=a.c"), compiled("1"));
        }
        assert_eq!(repo.path("target/cache").read_dir().unwrap().count(), 102);
        assert_eq!(run(&repo, "SRC=b.c"), reused("1"));
    }
}

#[test]
fn each_way_for_rust_to_read_more_is_seen() {
    let repo = Repo::new();
    for reading in [
        r#"include!("more")"#,
        r#"include_str!("more")"#,
        r#"include_bytes!("more")[0] as char"#,
        r#"env!("NO_MARK")"#,
        r#"option_env!("NO_MARK").unwrap()"#,
    ] {
        repo.write(
            "a.rs",
            format!(r#"fn main() {{ print!("{{}}", {reading}) }}"#),
        );
        for value in ["1", "2"] {
            repo.write("more", value);
            assert_eq!(
                run(&repo, &format!("SRC=a.rs NO_MARK={value}")),
                compiled(value)
            );
        }
    }
}

#[test]
fn what_no_listing_shows_is_compiled_every_time() {
    if have("gcc") {
        let repo = Repo::new();
        repo.write("a.c", PRINTS_VALUE);
        repo.write(
            "value.h",
            "#if __has_include(\"local.h\")\n#define VALUE 1\n#else\n#define VALUE 0\n#endif",
        );
        assert_eq!(run(&repo, "SRC=a.c"), compiled("0"));
        repo.write("local.h", "");
        assert_eq!(run(&repo, "SRC=a.c"), compiled("1"));
        for header in [
            r#"__asm__(".data\n.incbin \"local.h\"\n.text");"#,
            "char *when = __TIME__;",
        ] {
            repo.write("value.h", format!("#define VALUE 2\n{header}"));
            for _ in 0..2 {
                assert_eq!(run(&repo, "SRC=a.c"), compiled("2"));
            }
        }
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs GNU gcc")]
fn a_users_own_precompiled_header_is_seen() {
    if have("gcc") {
        let repo = Repo::new();
        repo.write("a.c", format!("#include \"value.h\"\n{PRINTS_VALUE}"));
        repo.write("value.h", "#ifndef VALUE\n#define VALUE 1\n#endif");
        assert_eq!(run(&repo, "SRC=a.c"), compiled("1"));
        repo.write("other.h", "#define VALUE 2");
        repo.shell("gcc -O2 -std=gnu17 -DONLINE_JUDGE other.h -o value.h.gch")
            .exits(0);
        assert_eq!(run(&repo, "SRC=a.c"), compiled("2"));
    }
}

#[test]
fn a_damaged_or_incomplete_build_is_made_again() {
    if have("gcc") {
        let repo = Repo::new();
        repo.write("a.c", PRINTS_VALUE);
        repo.write("value.h", "#define VALUE 1");
        assert_eq!(run(&repo, "SRC=a.c"), compiled("1"));
        for damage in [": > main", "rm warnings", "rm in-use", "rm seal"] {
            repo.shell(&format!("cd target/cache/* && {damage}"))
                .exits(0);
            assert_eq!(run(&repo, "SRC=a.c"), compiled("1"), "{damage}");
        }
        assert_eq!(run(&repo, "SRC=a.c"), reused("1"));
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "macOS keeps it apart")]
fn a_rust_build_holds_debug_information_only_if_that_is_asked_for() {
    let repo = Repo::new();
    let source = r#"fn main() {
        let me = std::fs::read(std::env::current_exe().unwrap()).unwrap();
        print!("{}", me.len() > 1 << 20);
    }"#;
    repo.write("a.rs", source);
    assert_eq!(run(&repo, "SRC=a.rs"), compiled("false"));
    for wish in ["FLAGS=-g", "'FLAGS=-C debuginfo=1'", "DEBUG=1"] {
        assert_eq!(run(&repo, &format!("SRC=a.rs {wish}")), compiled("true"));
    }
}

#[test]
fn a_workbook_too_large_for_the_cache_is_not_rebuilt_whole() {
    let repo = &workbook();
    // It notes each compile, and makes `cat` of any source, with a hole of 600 MB beside it.
    let build = r#"while [ $# -gt 1 ]; do
        if [ "$1" = -o ]; then
            echo >> compiles; printf '#!/bin/sh\ncat' > "$2"; chmod +x "$2"
            dd if=/dev/null of="$2.hole" bs=1048576 seek=600 2>/dev/null
        fi
        shift
    done"#;
    repo.script("bin/rustc", build);
    for problem in ["a", "b", "c", "d"] {
        repo.write(&format!("src/bin/{problem}.rs"), "");
        repo.add_case(&format!("{problem}/1"), "1\n", "1\n");
    }
    make_test(repo, "").exits(0);
    make_test(repo, "").exits(0);
    assert_eq!(repo.read("compiles").len(), 4 + 1);
}
