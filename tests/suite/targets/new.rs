//! `make new`.

use super::{Repo, FAILED};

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
        .says("has another IO");
    repo.shell("make new P=barn").exits(0);
    assert!(repo
        .read("src/bin/barn.rs")
        .contains(r#"File::open("barn.in")"#));
    assert_eq!(repo.read("testdata/barn/settings.txt"), "io = file\n");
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
    assert!(
        source.contains("std::io::stdin()") && source.contains(r#"File::create("output.txt")"#)
    );
}
