//! Common mistakes that can be read from a program's source.

use super::{java_names, Language, Program};
use crate::judge::files::{read, read_text, Result};
use crate::judge::report::listed;

/// What passes here, and may fail on a judge.
pub fn warnings(program: &Program) -> Result<Vec<String>> {
    if program.language == Language::Executable {
        return Ok(Vec::new());
    }
    let text = read_text(&program.source)?;
    let mut warnings = Vec::new();
    if program.language == Language::Java {
        warnings.extend(java_warnings(&text));
    }
    let code = code_of(program.language, &text);
    if program.language == Language::Rust && asks_cfg_for_online_judge(&code) {
        warnings.push("cfg(ONLINE_JUDGE) is set here, but Luogu does not set it for Rust.".into());
    }
    let optimises = [
        "#pragmagccoptimize",
        "_pragma(\"gccoptimize",
        "__attribute__((optimize",
        "gnu::optimize",
    ];
    if program.language.is_c_or_cpp() && optimises.iter().any(|words| code.contains(words)) {
        warnings.push(
            "Luogu refuses #pragma GCC optimize, and an attribute like it, as a compile error."
                .into(),
        );
    }
    if pauses(program, &code)? {
        warnings.push(
            "system(\"pause\") is for a Windows console, and may fail or hang on a judge: remove it."
                .into(),
        );
    }
    if !program.companions.is_empty() {
        warnings.push(format!(
            "it also needs {}. For a judge that takes one file, paste that in.",
            listed(&program.companions)
        ));
    }
    Ok(warnings)
}

fn java_warnings(text: &str) -> Vec<String> {
    let main_class = java_names::names(text).main_class;
    let mut warnings = Vec::new();
    let mut class = main_class.as_str();
    if let Some((package, name)) = main_class.rsplit_once('.') {
        warnings.push(format!(
            "remove the line `package {package};`: a judge that starts Main will not find it there."
        ));
        class = name;
    }
    if class != "Main" {
        warnings.push(format!(
            "the class with main is {class}, but judges such as Luogu want it to be called Main."
        ));
    }
    warnings
}

fn pauses(program: &Program, code: &str) -> Result<bool> {
    let call = "system(\"pause";
    match program.language {
        Language::Python => Ok(code.contains(call) || code.contains("system('pause")),
        Language::C | Language::Cpp if code.contains(call) => binary_holds_any(program, &["pause"]),
        _ => Ok(false),
    }
}

/// The binary tells whether an `#ifndef ONLINE_JUDGE` left something out.
fn binary_holds_any(program: &Program, words: &[&str]) -> Result<bool> {
    let binary = read(&program.executable)?.to_ascii_lowercase();
    let binary = String::from_utf8_lossy(&binary);
    Ok(words.iter().any(|word| binary.contains(word)))
}

/// Without comments or white space, and in lower case.
pub fn code_of(language: Language, text: &str) -> String {
    let comments: &[(&str, &str)] = match language {
        Language::Python => &[("#", "\n")],
        _ => &[("//", "\n"), ("/*", "*/")],
    };
    let mut code = String::new();
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        if let Some((_, close)) = comments.iter().find(|(open, _)| rest.starts_with(open)) {
            rest = rest.split_once(close).unwrap_or_default().1;
            continue;
        }
        if !c.is_whitespace() {
            code.push(c.to_ascii_lowercase());
        }
        rest = &rest[c.len_utf8()..];
    }
    code
}

/// The environment variable of that name is set on Luogu too, and is always in quotes.
pub fn asks_cfg_for_online_judge(code: &str) -> bool {
    let after_each_cfg = ["cfg(", "cfg!(", "cfg_attr("]
        .iter()
        .flat_map(|start| code.split(start).skip(1));
    let conditions = after_each_cfg.filter_map(|rest| rest.split([']', '{', ';']).next());
    let mut words = conditions.flat_map(|condition| condition.split(['(', ')', ',']));
    words.any(|word| word == "online_judge")
}

/// What in its source could make all of a program's output vanish.
pub fn ways_to_lose_output(program: &Program) -> Result<Vec<&'static str>> {
    let code = code_in(program)?;
    let has_any = |words: &[&str]| words.iter().any(|word| code.contains(word));
    let keeps_a_buffer = match program.language {
        Language::Java => has_any(&[
            "printwriter",
            "bufferedwriter",
            "bufferedoutputstream",
            "outputstreamwriter",
        ]),
        _ => has_any(&["_exit("]),
    };
    let mut ways = Vec::new();
    if keeps_a_buffer && !has_any(&["flush("]) {
        ways.push("a writer that is never flushed or closed");
    }
    if program.language.is_c_or_cpp() && has_any(&["freopen("]) && calls_freopen(program)? {
        ways.push("a leftover freopen that sends the input or output to another file");
    }
    Ok(ways)
}

/// Whether its source has a `freopen` that only a build without `ONLINE_JUDGE` would call.
pub fn has_guarded_freopen(program: &Program) -> Result<bool> {
    let code = code_in(program)?;
    let may_have = program.language.is_c_or_cpp()
        && code.contains("freopen(")
        && code.contains("online_judge");
    Ok(may_have && !calls_freopen(program)?)
}

fn calls_freopen(program: &Program) -> Result<bool> {
    binary_holds_any(program, &["freopen\0", "freopen64\0"])
}

/// Whether it is Rust that prints with `println!`, and writes nothing to a `BufWriter`.
pub fn prints_line_by_line(program: &Program) -> bool {
    let code = rust_code_in(program);
    code.contains("println!") && !uses_a_buffer(&code)
}

/// Whether it is Rust that prints both through a `BufWriter` and past it.
pub fn mixes_writers(program: &Program) -> bool {
    let code = rust_code_in(program);
    (code.contains("println!") || code.contains("print!")) && uses_a_buffer(&code)
}

/// Whether it is Rust with a `BufWriter`, and with an `exit(0)` that does not follow a flush.
pub fn exits_unflushed(program: &Program) -> bool {
    let code = rust_code_in(program);
    let is_unflushed = |(exit, _)| {
        let statement_before = code[..exit].rsplit(';').nth(1).unwrap_or_default();
        !statement_before.contains("flush(")
    };
    uses_a_buffer(&code) && code.match_indices("exit(0)").any(is_unflushed)
}

fn uses_a_buffer(code: &str) -> bool {
    let calls = ["write!(", "writeln!(", ".write_all("];
    code.contains("bufwriter") && calls.iter().any(|call| code.contains(call))
}

/// Without its prints to stderr. Empty for another language.
fn rust_code_in(program: &Program) -> String {
    match program.language {
        Language::Rust => code_in(program).unwrap_or_default().replace("eprint", ""),
        _ => String::new(),
    }
}

/// Empty for an executable.
fn code_in(program: &Program) -> Result<String> {
    if program.language == Language::Executable {
        return Ok(String::new());
    }
    Ok(code_of(program.language, &read_text(&program.source)?))
}
