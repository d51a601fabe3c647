//! `make new`.

use super::{Repo, FAILED, NO_HURRY};

#[test]
fn a_bad_or_taken_name_changes_nothing() {
    let repo = Repo::new();
    repo.add_case("kept/sample-1", "1\n", "1\n");
    let before = (repo.snapshot("src"), repo.snapshot("testdata"));
    for (name, objection) in [
        ("", "name the new problem"),
        ("../up", "start with a letter"),
        ("two words", "only ASCII letters"),
        ("-x", "start with a letter or a digit"),
        ("build", "cargo keeps that name"),
        ("COM1", "Windows keeps that name"),
        ("clocks", "src/bin/clocks.rs exists already"),
        ("Slide-Unlock", "src/bin/slide_unlock.rs exists already"),
        ("Kept", "testdata/kept exists already"),
    ] {
        repo.shell(&format!("make new 'P={name}'"))
            .exits(FAILED)
            .says(objection);
    }
    assert_eq!((repo.snapshot("src"), repo.snapshot("testdata")), before);
}

#[test]
fn judges_names_are_accepted() {
    let repo = Repo::new();
    for name in ["1000A", "abc300_a"] {
        repo.shell(&format!("make new P={name}")).exits(0);
        assert!(repo
            .read(&format!("src/bin/{name}.rs"))
            .contains("std::io::stdin()"));
        assert_eq!(repo.read(&format!("testdata/{name}/sample-1.in")), "");
        assert!(!repo.path(&format!("testdata/{name}/settings.txt")).exists());
    }
}

#[test]
fn a_downloaded_package_keeps_its_cases_and_settings() {
    let repo = Repo::new();
    repo.add_case("herd/secret/1", "1\n", "1\n");
    repo.write("testdata/herd/settings.txt", "TL=2");
    repo.shell("make new P=herd IO=file")
        .exits(0)
        .omits("sample-1");
    assert_eq!(repo.read("testdata/herd/settings.txt"), "TL=2\nIO=file\n");
    assert_eq!(repo.snapshot("testdata/herd").len(), 3);

    repo.write("testdata/barn/settings.txt", "io = file\n");
    repo.shell("make new P=barn IO=stdin")
        .exits(FAILED)
        .says("has IO=file already");
    repo.shell("make new P=barn").exits(0);
    assert!(repo.read("src/bin/barn.rs").contains(r#"name = "barn.in""#));
    assert_eq!(repo.read("testdata/barn/settings.txt"), "io = file\n");
}

#[test]
fn limits_and_ways_to_judge_are_stored() {
    let repo = Repo::new();
    repo.script("check", "");
    for (name, typed, stored) in [
        ("x", "TL=2 EPS=1e-6", "TL=2\nEPS=1e-6\n"),
        ("y", "ML=64 CHECKER=check", "ML=64\nCHECKER=../../check\n"),
        ("z", "INTERACTOR=testdata/z/talk", "INTERACTOR=talk\n"),
    ] {
        let made = repo.shell(&format!("make new P={name} {typed}"));
        made.exits(0).omits("warning");
        assert_eq!(repo.read(&format!("testdata/{name}/settings.txt")), stored);
    }
    repo.shell("rm src/bin/x.rs; make new P=x CHECKER=check")
        .exits(FAILED)
        .says("has EPS=1e-6 already; nothing was changed");
}

#[test]
fn each_file_is_named_by_itself() {
    let repo = Repo::new();
    repo.shell("make new P=half OUTFILE=output.txt").exits(0);
    assert_eq!(
        repo.read("testdata/half/settings.txt"),
        "OUTFILE=output.txt\n"
    );
    let source = repo.read("src/bin/half.rs");
    assert!(source.contains("std::io::stdin()") && source.contains(r#"name = "output.txt""#));
}

#[test]
fn the_step_that_it_suggests_works() {
    let solve = r#"writeln!(output, "{}", input.read::<u8>() + 1).unwrap();"#;
    for (preparation, sample, success) in [
        (
            "true",
            "echo 1 > sample-1.in; echo 2 > sample-1.out",
            "1 of 1 case passed",
        ),
        (
            "mkdir big; echo 1 > big/1.in; echo 2 > big/1.out",
            "true",
            "1 of 1 case passed",
        ),
        (
            "echo 1 > 1.in; echo 2 > 1.out; echo SRC=1.in > settings.txt",
            "true",
            "1 of 1 case passed",
        ),
        (
            "echo '<1' > sample-1.interaction; echo IO=file > ../settings.txt",
            "true",
            "2\n",
        ),
        (
            "echo INTERACTOR=../../talk > settings.txt",
            "echo 1 > sample-1.in",
            "1 of 1 case passed",
        ),
    ] {
        let repo = Repo::new();
        repo.script("talk", r#"cat "$1"; read got; [ "$got" = 2 ]"#);
        repo.shell(&format!("mkdir testdata/p; cd testdata/p; {preparation}"))
            .exits(0);
        let made = repo.shell("make new P=p");
        let (_, step) = made.exits(0).last_line().rsplit_once(": ").unwrap();
        repo.write_solve("p", solve);
        repo.shell(&format!("cd testdata/p; {sample}")).exits(0);
        repo.shell(&format!("echo 1 | {step} {NO_HURRY}"))
            .exits(0)
            .says(success);
    }
}

#[test]
fn an_edited_skeleton_is_used_and_says_if_it_cannot_take_a_file() {
    let repo = Repo::new();
    repo.shell("rm tests").exits(0); // a link to the real one
    let edited = "// PROBLEM\nfn main() { read(std::io::stdin()); std::io::stdout().lock(); }\n";
    repo.write("tests/practice/skeleton.rs", edited);
    repo.shell("make new P=plain").exits(0).omits("warning");
    assert!(repo.read("src/bin/plain.rs").starts_with("// plain\n"));
    repo.shell("make new P=barn IO=file")
        .exits(0)
        .says("warning: the new program does not use barn.out")
        .omits("barn.in");
}
