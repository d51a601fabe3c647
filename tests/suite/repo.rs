//! A throw-away copy of the repository, for tests that go through the real make targets.

use crate::judge::files::absolute;
use crate::judge::run::job::{encode_request, Ending, Job};
use crate::judge::run::limits::Limits;
use crate::judge::run::scratch::Scratch;
use crate::support::child::{finish, start, Running};
use crate::support::Outcome;
use std::env;
use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::symlink;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{LazyLock, Once};

pub struct Repo(Scratch);

impl Repo {
    /// With the two solutions and their samples, but no problem or case that a user added.
    pub fn new() -> Repo {
        static TOOL: Once = Once::new();
        TOOL.call_once(|| {
            finish(isolated("make", ".".as_ref()).arg("target/practice")).exits(0);
        });
        let repo = Repo(Scratch::for_building().unwrap());
        fs::create_dir(repo.path("target")).unwrap();
        for shared in ["Makefile", "tests", "target/practice"] {
            symlink(absolute(shared.as_ref()).unwrap(), repo.path(shared)).unwrap();
        }
        // The same program, and quick enough here without the long wait for its build.
        symlink("practice", repo.path("target/practice-optimised")).unwrap();
        for file in [
            "Cargo.toml",
            "Cargo.lock",
            "src/bin/clocks.rs",
            "src/bin/slide_unlock.rs",
        ] {
            repo.write(file, fs::read(file).unwrap());
        }
        repo.add_case("clocks/sample-1", "9 9 12\n6 6 6\n6 3 6\n", "4 5 8 9\n");
        repo.add_case(
            "clocks/quarters/sample-1",
            "3 3 0\n2 2 2\n2 1 2\n",
            "4 5 8 9\n",
        );
        repo.add_case("slide_unlock/sample-2", "4\n2 4\n2 5\n8 5\n8 6\n", "258\n");
        repo.add_case(
            "slide_unlock/hihocoder/sample-1",
            "2\n0\n1\n1 2\n",
            "389112\n86405\n",
        );
        repo
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.join(relative)
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    pub fn write(&self, relative: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(relative).parent().unwrap()).unwrap();
        fs::write(self.path(relative), bytes).unwrap();
    }

    /// A shell script, as the quickest program to make. Written by `cp`, because a file
    /// that we hold open while another test forks cannot be executed.
    pub fn script(&self, relative: &str, body: &str) {
        self.write("script.txt", format!("#!/bin/sh\n{body}\n"));
        self.shell(&format!("cp script.txt {relative} && chmod +x {relative}"))
            .exits(0);
    }

    pub fn add_case(&self, name: &str, input: &str, answer: &str) {
        self.write(&format!("testdata/{name}.in"), input);
        self.write(&format!("testdata/{name}.out"), answer);
    }

    /// Copies a file or a folder of `tests/suite/fixtures/`.
    pub fn add_fixture(&self, fixture: &str, relative: &str) {
        let copy = format!("cp -R tests/suite/fixtures/{fixture} {relative}");
        self.shell(&copy).exits(0);
    }

    /// Gives a body to `solve` in a file that `make new` wrote.
    pub fn write_solve(&self, problem: &str, body: &str) {
        let file = format!("src/bin/{problem}.rs");
        let stub = r#"todo!("`solve` is not written yet");"#;
        self.write(&file, self.read(&file).replace(stub, body));
    }

    /// `line` as a user would type it. A failed target makes make's exit code 2.
    pub fn shell(&self, line: &str) -> Outcome {
        finish(&mut self.command(line))
    }

    /// The same, for a test that acts while it runs.
    pub fn start(&self, line: &str) -> Running {
        start(&mut self.command(line), Stdio::piped()).unwrap()
    }

    /// Runs shell scripts under limits that no setting can give. Two talk to each other.
    pub fn supervise(&self, scripts: &[(&str, Limits)]) -> Vec<Ending> {
        let mut jobs = Vec::new();
        for (index, &(script, limits)) in scripts.iter().enumerate() {
            let folder = self.path(&format!("job-{index}"));
            fs::create_dir(&folder).unwrap();
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", script]);
            jobs.push(Job::new(shell, &folder, limits));
        }
        self.write("request", encode_request(&jobs).unwrap());
        let reply = self.shell("target/practice supervise < request").stdout;
        let mut reply = reply.as_bytes();
        jobs.iter()
            .map(|_| Ending::decode(&mut reply).unwrap())
            .collect()
    }

    fn command(&self, line: &str) -> Command {
        let mut shell = isolated("/bin/sh", &self.0);
        shell.args(["-c", line]);
        shell
    }

    /// Every file below `relative`, with its bytes.
    pub fn snapshot(&self, relative: &str) -> Vec<(PathBuf, Vec<u8>)> {
        let files = files_below(&self.path(relative)).into_iter();
        files
            .map(|file| (file.clone(), fs::read(file).unwrap()))
            .collect()
    }
}

/// Copies files and folders of this repository into `folder`.
pub fn copy_into(folder: &Path, paths: &[&str]) {
    for path in paths {
        for file in files_below(path.as_ref()) {
            let copy = folder.join(&file);
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(file, copy).unwrap();
        }
    }
}

pub fn files_below(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else {
        return vec![path.into()];
    };
    let mut files: Vec<_> = entries
        .flat_map(|entry| files_below(&entry.unwrap().path()))
        .collect();
    files.sort();
    files
}

/// The PATH, with the system's `python3` and the real `rustc` ahead of any version manager's
/// stand-ins, which take longer to start than most of these tests do to run.
static DIRECT_PATH: LazyLock<OsString> = LazyLock::new(|| {
    let ask = r#"PATH="/usr/bin:$PATH" python3 -c 'import os, sys; print(os.path.dirname(sys.executable))'
        echo "$(rustc --print sysroot)/bin""#;
    let answers = finish(Command::new("/bin/sh").args(["-c", ask])).stdout;
    let mut folders: Vec<PathBuf> = answers.lines().rev().map(PathBuf::from).collect();
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap()));
    env::join_paths(folders).unwrap()
});

/// Without what the make that started the tests left in the environment.
fn isolated(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    for (name, _) in env::vars_os() {
        let inherited = [
            "JUDGE_",
            "CARGO_BIN_EXE_",
            "MAKE",
            "MFLAGS",
            "NO_COLOR",
            "NO_SKIPS",
            "RUST_BACKTRACE",
        ];
        if inherited
            .iter()
            .any(|start| name.to_string_lossy().starts_with(start))
        {
            command.env_remove(name);
        }
    }
    command.env("PATH", &*DIRECT_PATH);
    command.current_dir(folder).stdin(Stdio::null());
    command.process_group(0); // so that a test can signal all of it
    command
}
