//! Has cargo build a crate of tests, and runs it.

use super::copy;
use crate::commands::json::{self, Json};
use crate::judge::files::{absolute, create, read, Result};
use crate::judge::report::progress;
use crate::judge::run::limits::Limits;
use crate::judge::run::scratch::{self, Scratch};
use crate::judge::run::{process, watch};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The names of our own crates of tests.
pub const CASES: &str = "cases";
pub const SOLUTIONS: &str = "solutions";
pub const SUITE: &str = "suite";

/// The problems that have a module in `tests/solutions/`.
const OURS: [&str; 2] = ["clocks", "slide_unlock"];

pub struct Package {
    manifest: PathBuf,
    /// For both building and running.
    variables: Vec<(String, OsString)>,
}

pub struct Crate {
    pub name: String,
    /// Such as `tests/mine.rs`.
    pub file: String,
}

impl Package {
    pub fn new() -> Result<Package> {
        Ok(Package {
            manifest: copy::update()?,
            variables: Vec::new(),
        })
    }

    /// assert_cmd will take this for the binary of `problem`.
    pub fn use_solution(&mut self, problem: &str, executable: &Path) {
        let variable = format!("CARGO_BIN_EXE_{problem}");
        self.variables.push((variable, executable.into()));
    }

    /// Those that `cargo test` would run.
    pub fn crates_of_tests(&self) -> Result<Vec<Crate>> {
        let mut cargo = self.cargo("metadata");
        cargo.args(["--no-deps", "--format-version=1"]);
        let (succeeded, metadata) = run_captured(&mut cargo, &Scratch::for_building()?)?;
        if !succeeded {
            return Err("cargo could not list the tests; its message is above".into());
        }
        let metadata = json::parse(metadata.as_bytes())?;
        let mut crates = Vec::new();
        for package in metadata.get("packages").list() {
            let manifest = Path::new(package.get("manifest_path").text().unwrap_or_default());
            if !manifest.ends_with(&self.manifest) {
                continue; // another member of a workspace
            }
            for target in package.get("targets").list() {
                crates.extend(crate_of_tests(target, &manifest.with_file_name("")));
            }
        }
        Ok(crates)
    }

    /// None if it does not compile, after cargo's message.
    pub fn build(&self, name: &str) -> Result<Option<Tests>> {
        let mut cargo = self.cargo_to_build(name);
        // Only the exhaustive checks repay the wait for an optimised build.
        cargo.env("CARGO_PROFILE_TEST_OPT_LEVEL", "0");
        self.run_cargo(cargo, name)
    }

    /// `tests/solutions/` includes our solutions' sources. All but those of `problems` are left
    /// out with their tests, so they may be unfinished or missing.
    pub fn build_checks_of(&self, problems: &[&str]) -> Result<Option<Tests>> {
        let mut cargo = self.cargo_to_build(SOLUTIONS);
        cargo.arg("--");
        for problem in OURS {
            if !problems.contains(&problem) {
                cargo.arg(format!("--cfg=without=\"{problem}\""));
            }
        }
        self.run_cargo(cargo, SOLUTIONS)
    }

    fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.args([subcommand, "--quiet", "--manifest-path"]);
        cargo.arg(&self.manifest).envs(self.variables.clone());
        cargo
    }

    fn cargo_to_build(&self, name: &str) -> Command {
        let mut cargo = self.cargo("rustc");
        cargo.args(["--profile=test", "--message-format=json-render-diagnostics"]);
        cargo.arg(format!("--test={name}"));
        cargo
    }

    fn run_cargo(&self, mut cargo: Command, name: &str) -> Result<Option<Tests>> {
        let scratch = Scratch::for_building()?;
        progress(format!("compiling the tests in tests/{name}"));
        let (succeeded, messages) = run_captured(cargo.env("TMPDIR", &*scratch), &scratch)?;
        progress("");
        let executable = messages.lines().rev().find_map(executable_in);
        let (true, Some(executable)) = (succeeded, executable) else {
            return Ok(None);
        };
        let mut command = Command::new(executable);
        command
            .envs(self.variables.clone())
            .env("CARGO_MANIFEST_DIR", absolute(Path::new("."))?)
            .env(scratch::OF_THE_TESTS, &*scratch);
        if name == CASES || name == SOLUTIONS {
            command.env("TMPDIR", &*scratch);
        }
        Ok(Some(Tests { command, scratch }))
    }
}

fn crate_of_tests(target: &Json, package_folder: &Path) -> Option<Crate> {
    let kind = target.get("kind").list().first()?.text()?;
    if kind != "test" || *target.get("test") != Json::Bool(true) {
        return None;
    }
    let file = Path::new(target.get("src_path").text()?);
    let file = file.strip_prefix(package_folder).unwrap_or(file);
    Some(Crate {
        name: target.get("name").text()?.to_string(),
        file: file.display().to_string(),
    })
}

/// The last of cargo's messages that names an executable is the one for the tests.
fn executable_in(message: &str) -> Option<String> {
    let message = json::parse(message.as_bytes()).ok()?;
    message.get("executable").text().map(String::from)
}

pub struct Tests {
    pub command: Command,
    /// Our tests make their own folders in this one, so none is left however they end.
    scratch: Scratch,
}

impl Tests {
    /// Whether they pass.
    pub fn run(&mut self) -> Result<bool> {
        watch::in_own_group(self.command.stdin(Stdio::null()))
    }

    /// The same, with what the test runner printed, and with what the tests wrote past it.
    pub fn run_captured(&mut self) -> Result<(bool, String, String)> {
        let stderr = self.scratch.join("stderr");
        self.command.stderr(create(&stderr)?);
        let (all_pass, report) = run_captured(&mut self.command, &self.scratch)?;
        Ok((all_pass, report, text_of(&stderr)?))
    }

    /// Runs the ignored tests that have these names. That one is missing is an error,
    /// where the test runner would call it a success.
    pub fn run_ignored(&mut self, names: &[&str]) -> Result<bool> {
        let mut listing = Command::new(self.command.get_program());
        listing.args(["--ignored", "--list"]);
        let listed = process::output(listing, "", Limits::NONE)?.said();
        for name in names {
            if !listed.contains(&format!("{name}: test")) {
                return Err(format!(
                    "no test would run: there is no ignored test {name}"
                ));
            }
        }
        self.command.args(["--ignored", "--nocapture"]).args(names);
        self.run()
    }
}

fn run_captured(command: &mut Command, scratch: &Scratch) -> Result<(bool, String)> {
    let stdout = scratch.join("stdout");
    command.stdin(Stdio::null()).stdout(create(&stdout)?);
    let succeeded = watch::in_own_group(command)?;
    Ok((succeeded, text_of(&stdout)?))
}

fn text_of(file: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(file)?).into_owned())
}
