//! `make receive`, on a free port of its own.

use super::{Outcome, Repo, FAILED, NO_HURRY};
use crate::support::child::{wait_until, Running};
use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};

const PLAIN: &str = include_str!("../fixtures/companion/plain.json");
const FILES: &str = include_str!("../fixtures/companion/files.json");

struct Receiver<'a> {
    repo: &'a Repo,
    make: Running,
    port: u16,
}

impl<'a> Receiver<'a> {
    fn start(repo: &'a Repo, settings: &str) -> Receiver<'a> {
        repo.write("said", "");
        let make = repo.start(&format!("exec make receive PORT=0 {settings} >> said"));
        wait_until("it listens", || repo.read("said").contains("click"));
        let said = repo.read("said");
        let (_, rest) = said.split_once("Listening on 127.0.0.1:").unwrap();
        let port = rest.split('.').next().unwrap().parse().unwrap();
        Receiver { repo, make, port }
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap()
    }

    /// Gives the reply.
    fn send(&self, origin: &str, body: &str) -> String {
        let mut stream = self.connect();
        let head = format!(
            "Origin: {origin}\r\nContent-Type: application/json\r\nContent-Length: {}",
            body.len()
        );
        let request = format!("POST / HTTP/1.1\r\n{head}\r\n\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }

    fn finish(self, bodies: &[&str]) -> Outcome {
        for body in bodies {
            assert!(self
                .send("chrome-extension://abc", body)
                .starts_with("HTTP/1.1 200 "));
        }
        let mut outcome = self.make.finish();
        outcome.stdout = self.repo.read("said");
        outcome.exits(0);
        outcome
    }
}

fn receive(repo: &Repo, settings: &str, bodies: &[&str]) -> Outcome {
    Receiver::start(repo, settings).finish(bodies)
}

#[test]
fn from_the_click_to_ac() {
    let repo = Repo::new();
    receive(&repo, "", &[PLAIN])
        .says("make practice P=double SRC=")
        .says("make new P=double");
    let settings = "# A. Double It\n# https://judge.example/problems/double\nTL=1.5\nML=256\n";
    assert_eq!(repo.read("testdata/double/settings.txt"), settings);
    assert_eq!(repo.read("testdata/double/sample-2.in"), "4\n");
    assert!(!repo.path("src/bin/double.rs").exists());
    repo.script("double.sh", "read n; echo $((2 * n))");
    let practice = repo.shell(&format!("make practice SRC=double.sh {NO_HURRY}"));
    assert_eq!(practice.exits(0).last_line(), "2 of 2 cases passed");
}

#[test]
fn a_problem_with_files_is_adopted_by_make_new() {
    let repo = Repo::new();
    receive(&repo, "", &[FILES]).says("加倍: testdata/1007/");
    repo.shell("make new P=1007").exits(0).omits("sample-1");
    let solve = r#"writeln!(output, "{}", 2 * input.read::<u8>()).unwrap();"#;
    repo.write_solve("1007", solve);
    let practise =
        |settings: &str| repo.shell(&format!("make practice P=1007 {NO_HURRY} {settings}"));
    practise("").exits(0).says("  output.txt\n");
    repo.script("mine", "echo 42 > 1007.out");
    practise("SRC=mine")
        .exits(FAILED)
        .says("wrote 1007.out")
        .says("It must read input.txt, and answer in output.txt");
}

#[test]
fn nothing_is_overwritten() {
    let repo = Repo::new();
    receive(&repo, "", &[PLAIN]);
    repo.write("testdata/double/sample-1.out", "edited\n");
    let before = repo.snapshot("testdata");
    receive(&repo, "", &[PLAIN]).says("nothing was changed");
    assert_eq!(repo.snapshot("testdata"), before);

    let elsewhere = PLAIN.replace("judge.example", "other.example");
    receive(&repo, "", &[&elsewhere]).says("testdata/double_2/");
    receive(&repo, "", &[&elsewhere]).says("testdata/double_2/ already");
    receive(&repo, "P=Clocks", &[PLAIN]).says("testdata/Clocks_2/");
    receive(&repo, "P=twice", &[PLAIN]).says("testdata/twice/");
    let after = repo.snapshot("testdata");
    assert!(before.iter().all(|file| after.contains(file)));
}

#[test]
fn a_chosen_folder_with_no_real_case_is_filled() {
    let repo = Repo::new();
    repo.shell("make new P=mine && printf 'TL=9' > testdata/mine/settings.txt")
        .exits(0);
    receive(&repo, "P=mine", &[PLAIN])
        .says("testdata/mine/ has 2 samples")
        .says("make practice P=mine    #")
        .says("it came with TL=1.5, but your own value in settings.txt is kept");
    assert_eq!(repo.read("testdata/mine/sample-1.in"), "21\n");
    let settings = "TL=9\n# A. Double It\n# https://judge.example/problems/double\nML=256\n";
    assert_eq!(repo.read("testdata/mine/settings.txt"), settings);
    receive(&repo, "P=mine", &[PLAIN]).says("nothing was changed");

    repo.shell("make new P=begun && echo 1 > testdata/begun/sample-1.in")
        .exits(0);
    receive(&repo, "P=begun", &[PLAIN]).says("testdata/begun_2/");
    assert_eq!(repo.read("testdata/begun/sample-1.in"), "1\n");
}

#[test]
fn a_sample_is_replaced_only_if_nothing_was_typed_into_it() {
    for (input, answer, folder) in [
        ("", "", "p"),
        ("\n", "\r\n", "p"),
        ("", "hello\n", "p_2"),
        ("1\n", "", "p_2"),
    ] {
        let repo = Repo::new();
        repo.add_case("p/sample-1", input, answer);
        receive(&repo, "P=p", &[PLAIN]).says(&format!("testdata/{folder}/ has 2 samples"));
        let received = repo.read(&format!("testdata/{folder}/sample-1.out"));
        assert_eq!(received, "42\n");
    }
}

#[test]
fn an_empty_input_to_refuse_is_a_real_case() {
    let repo = Repo::new();
    repo.write("testdata/p/empty.in", "");
    repo.write("testdata/p/empty.err", "");
    let before = repo.snapshot("testdata/p");
    receive(&repo, "P=p", &[PLAIN]).says("testdata/p_2/ has 2 samples");
    assert_eq!(repo.snapshot("testdata/p"), before);
}

#[test]
fn an_input_in_another_naming_counts_although_it_is_not_run() {
    let repo = Repo::new();
    repo.write("testdata/p/sample-1.in", "");
    repo.write("testdata/p/input1.txt", "1\n");
    receive(&repo, "P=p", &[PLAIN]).says("testdata/p_2/ has 2 samples");

    // Beside this pair it is the untouched sample that is not run, and it must go too.
    for file in ["sample-1.in", "input1.txt", "output1.txt"] {
        repo.write(&format!("testdata/q/{file}"), "");
    }
    receive(&repo, "P=q", &[PLAIN]).says("testdata/q/ has 2 samples");
    assert_eq!(repo.read("testdata/q/sample-1.in"), "21\n");
}

/// The same problem, as it comes from a page that shows no sample yet.
fn with_no_sample(body: &str) -> String {
    body.replace(r#""tests""#, r#""tests": [], "ignored""#)
}

#[test]
fn a_problem_that_came_with_no_sample_is_filled_when_it_comes_again() {
    for (typed, name) in [("", "double"), ("P=mine", "mine")] {
        for meanwhile in ["true".into(), format!("make new P={name}")] {
            let repo = Repo::new();
            let bare = with_no_sample(PLAIN);
            receive(&repo, typed, &[&bare]).says("It came with no sample");
            repo.shell(&meanwhile).exits(0);
            let before = repo.snapshot("testdata");
            receive(&repo, typed, &[&bare]).says("nothing was changed");
            assert_eq!(repo.snapshot("testdata"), before);

            let settings = format!("testdata/{name}/settings.txt");
            let edited = repo.read(&settings).replace("TL=1.5", "TL=9");
            repo.write(&settings, &edited);
            receive(&repo, typed, &[PLAIN])
                .says(&format!("testdata/{name}/ has 2 samples\n"))
                .omits("was taken");
            assert_eq!(repo.read(&format!("testdata/{name}/sample-1.in")), "21\n");
            assert_eq!(repo.read(&settings), edited);
        }
    }
}

#[test]
fn a_limit_that_was_missing_comes_with_the_samples() {
    let repo = Repo::new();
    let bare = with_no_sample(PLAIN).replace("timeLimit", "unknown");
    receive(&repo, "", &[&bare]);
    receive(&repo, "", &[PLAIN]).says("has 2 samples; TL=1.5\n");
    let settings = "# A. Double It\n# https://judge.example/problems/double\nML=256\nTL=1.5\n";
    assert_eq!(repo.read("testdata/double/settings.txt"), settings);
}

#[test]
fn one_with_a_real_case_or_that_is_interactive_is_left_alone() {
    let interactive = PLAIN.replace(r#""interactive": false"#, r#""interactive": true"#);
    for (meanwhile, body) in [
        ("echo 1 > own.in", PLAIN),
        ("echo '<1' > own.interaction", PLAIN),
        ("echo INTERACTOR=talk >> settings.txt", PLAIN),
        ("true", &interactive),
    ] {
        for typed in ["", "P=double"] {
            let repo = Repo::new();
            receive(&repo, typed, &[&with_no_sample(body)]);
            repo.shell(&format!("cd testdata/double; {meanwhile}"))
                .exits(0);
            let before = repo.snapshot("testdata");
            receive(&repo, typed, &[body]).says("nothing was changed");
            assert_eq!(repo.snapshot("testdata"), before);
        }
    }
}

#[test]
fn defaults_that_speak_of_files_are_set_aside_for_stdin() {
    let half = FILES.replacen(r#""type": "file""#, r#""type": "stdin""#, 1);
    for (defaults, body, stored) in [
        ("IO=file", PLAIN, "ML=256\nIO=stdin\n"),
        ("INFILE=a.txt", PLAIN, "ML=256\nIO=stdin\n"),
        ("IO=stdin\nINFILE=a.txt", PLAIN, "ML=256\n"),
        (
            "IO=file\nINFILE=a.txt",
            &half,
            "OUTFILE=output.txt\nIO=\nINFILE=\n",
        ),
    ] {
        let repo = Repo::new();
        repo.write("testdata/settings.txt", defaults);
        receive(&repo, "P=p", &[body]);
        let settings = repo.read("testdata/p/settings.txt");
        assert!(settings.ends_with(stored), "{defaults}: {settings}");
    }
}

#[test]
fn a_contest_is_waited_for_whole() {
    let repo = Repo::new();
    let first = PLAIN.replace("\"size\": 1", "\"size\": 2");
    let second = r#"{"name": "B. Bare", "tests": [], "batch": {"size": 2, "id": "00000000-0000-4000-8000-000000000001"}}"#;
    receive(&repo, "P=ignored", &[&first, &first, second])
        .says("P= is for a single problem")
        .says("testdata/bare/")
        .says("It came with no sample")
        .says("2 of 2 problems received");
}

#[test]
fn the_wait_goes_on_after_a_refusal() {
    let repo = Repo::new();
    let receiver = Receiver::start(&repo, "");
    assert!(receiver
        .send("https://page.example", FILES)
        .starts_with("HTTP/1.1 400 "));
    assert!(receiver.send("", "[]").contains("it is not a problem"));
    receiver
        .finish(&[PLAIN])
        .says("refused a request: it comes from a web page");
    assert!(!repo.path("testdata/1007").exists());
}

#[test]
fn a_request_that_stalls_is_refused() {
    let repo = Repo::new();
    let receiver = Receiver::start(&repo, "");
    let _silent = receiver.connect();
    receiver
        .finish(&[PLAIN])
        .says("refused a request: it stalled");
}

#[test]
fn a_port_in_use_is_named() {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = listener.local_addr().unwrap().port();
    let outcome = Repo::new().shell(&format!("make receive PORT={port}"));
    outcome
        .exits(FAILED)
        .says(&format!("port {port} is in use"));
}
