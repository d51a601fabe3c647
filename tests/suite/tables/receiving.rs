//! What `make receive` makes of a request's bytes.

use crate::commands::receive::json::{self, Json};
use crate::commands::receive::{http, name, problem::Problem};
use crate::judge::data::problems::check_name;
use crate::problems::random::Random;
use crate::settings::file;

const FILES: &str = include_str!("../fixtures/companion/files.json");

fn request(headers: &str, body: &str) -> Vec<u8> {
    let length = body.len();
    format!("POST / HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}").into()
}

fn problem(text: &str) -> Problem {
    Problem::from(&json::parse(text.as_bytes()).unwrap()).unwrap()
}

#[test]
fn json_is_read() {
    let text = |text: &str| Json::Text(text.into());
    for (source, value) in [
        (" null ", Json::Null),
        ("-1.5e3", Json::Number(-1500.0)),
        (r#""a\"\\\/\b\f\n\r\t""#, text("a\"\\/\x08\x0c\n\r\t")),
        (r#""\u52a0倍\ud83d\uDE00""#, text("加倍😀")),
        (
            "[true,[ ]]",
            Json::List(vec![Json::Bool(true), Json::List(vec![])]),
        ),
        (
            r#"{ "a" : "" }"#,
            Json::Object(vec![("a".into(), text(""))]),
        ),
    ] {
        assert_eq!(json::parse(source.as_bytes()), Ok(value));
    }
}

#[test]
fn what_is_not_json_is_refused_with_its_cause() {
    let nested = |depth: usize| "[".repeat(depth) + &"]".repeat(depth);
    assert!(json::parse(nested(32).as_bytes()).is_ok());
    for (source, cause) in [
        (&*nested(33), "nested past 32, at byte 32"),
        (&"{\"a\":".repeat(100_000), "nested past 32"),
        ("", "expected a value"),
        ("[1,]", "expected a value, at byte 3"),
        ("[1 2]", "expected ,"),
        ("{1:2}", "expected \""),
        ("1 1", "text after its end"),
        ("\"a", "it ends within a string"),
        ("\"\n\"", "a control character"),
        (r#""\x""#, "an unknown escape"),
        (r#""\u+123""#, "four hex digits"),
        (r#""\ud83d!""#, "half of a character"),
    ] {
        let error = json::parse(source.as_bytes()).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn only_the_extensions_kind_of_request_is_taken() {
    const JSON: &str = "Content-Type: application/json";
    for headers in [
        "content-type: Application/JSON; charset=utf-8".to_string(),
        format!("{JSON}\r\nOrigin: moz-extension://1234"),
    ] {
        let body = http::read_body(&mut &request(&headers, "{}")[..]);
        assert_eq!(body, Ok(b"{}".to_vec()));
    }
    for (bytes, cause) in [
        (
            request(&format!("{JSON}\r\nOrigin: https://a.example"), "{}"),
            "web page",
        ),
        (
            request(&format!("origin:HTTP://a.example\r\n{JSON}"), "{}"),
            "web page",
        ),
        (
            request("Content-Type: text/plain; application/json", "{}"),
            "not JSON",
        ),
        (
            request(&format!("{JSON}\r\nContent-Length: 16777217"), ""),
            "over 16 MB",
        ),
        (
            request(&format!("{JSON}\r\nContent-Length: 3"), "{}"),
            "cut short",
        ),
        (
            request(&format!("{JSON}\r\nContent-Length: -1"), ""),
            "no Content-Length",
        ),
        (request(&"a".repeat(70_000), ""), "over 64 KB"),
        (b"GET / HTTP/1.1\r\n\r\n".to_vec(), "not a POST"),
    ] {
        let error = http::read_body(&mut &bytes[..]).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn damaged_and_random_bytes_give_a_sound_problem_or_a_cause() {
    let clean = request("Content-Type: application/json", FILES);
    let mut random = Random::new(8);
    let (mut taken, mut refused) = (0, 0);
    for round in 0..20_000 {
        let mut bytes = clean.clone();
        if round % 10 == 0 {
            let noise = (0..random.below(80)).map(|_| random.below(256) as u8);
            bytes.splice(round % 100.., Vec::from_iter(noise));
        }
        for _ in 0..=random.below(3) {
            let at = random.below(bytes.len() + 1);
            let any = random.below(256) as u8;
            let byte = random.pick(&[any, b'\\', b'"', b'[', b'/', b'n', b'9', b'#']);
            bytes.splice(at..bytes.len().min(at + 1), [byte]);
        }
        let body = http::read_body(&mut &bytes[..]);
        match body.and_then(|body| Problem::from(&json::parse(&body)?)) {
            Ok(problem) => {
                taken += 1;
                check_name(&name::choose(&problem.title, &problem.url)).unwrap();
                let stored = file::parse(problem.settings_text(&problem.settings).into()).unwrap();
                assert_eq!(stored.len(), problem.settings.len());
            }
            Err(cause) => {
                refused += 1;
                assert!(cause.len() < 300, "{cause}");
            }
        }
    }
    assert!(taken > 1000 && refused > 1000, "{taken} and {refused}");
}

#[test]
fn a_contestant_would_recognise_the_name() {
    for (title, url, name) in [
        (
            "A - Day of Takahashi",
            "https://atcoder.jp/contests/abc096/tasks/abc096_a?lang=en",
            "abc096_a",
        ),
        (
            "A. Theatre Square",
            "https://codeforces.com/problemset/problem/1/A",
            "1A",
        ),
        (
            "F2. Hard",
            "https://codeforces.com/contest/1560/problem/F2#x",
            "1560F2",
        ),
        (
            "P1213 时钟",
            "https://www.luogu.com.cn/problem/P1213",
            "P1213",
        ),
        (
            "Problem 1. Milk Pails",
            "http://j.example/index.php?cpid=615",
            "milk_pails",
        ),
        (
            "Weird Algorithm",
            "https://j.example/task/1068",
            "weird_algorithm",
        ),
        ("A + B", "", "a_b"),
        ("A. 加倍", "https://j.example/problem/1007/", "1007"),
        ("加倍", "https://j.example/", "problem"),
        ("../../etc", "https://j.example/problem/..", "etc"),
        ("CON", "https://j.example/problems/build", "problem"),
    ] {
        assert_eq!(name::choose(title, url), name);
    }
}

#[test]
fn what_arrives_stays_text() {
    let hostile = FILES
        .replace("加倍", r"a\nCHECKER=x\rGEN=y\u001b[2J")
        .replace("input.txt", "../input.txt")
        .replace("output.txt", r"o\nSRC=x");
    let problem = problem(&hostile);
    let settings =
        "# a CHECKER=x GEN=y\\u{1b}[2J\n# https://judge.example/problem/1007/\nTL=1.5\nML=256\n";
    assert_eq!(problem.settings_text(&problem.settings), settings);
    assert_eq!(problem.warnings.len(), 2);
}

#[test]
fn an_interactive_problems_samples_are_no_cases() {
    let interactive = FILES.replace("\"interactive\": false", "\"interactive\": true");
    let files = problem(&interactive).sample_files();
    assert_eq!(
        files,
        [("sample-1.interaction".into(), "<21\n>42\n".into())]
    );
}
