//! The text of a new program: the skeleton, fitted to its problem.

use crate::judge::data::channels::Io;
use crate::judge::files::{cannot, Result};
use crate::judge::report::to_stdout;
use crate::settings::Settings;
use std::fs;

/// It is the user's to edit, so it is read each time.
const SKELETON: &str = "tests/practice/skeleton.rs";

/// It uses each file that has been named, and both under `IO=file`.
pub fn text(typed: &Settings, is_interactive: bool) -> Result<String> {
    let mut settings = typed.for_problem(&typed.problem)?;
    if is_interactive {
        if typed.io == Some(Io::File) {
            return Err("the problem is interactive, so IO=file cannot hold: leave it out".into());
        }
        settings.io = Some(Io::Stdin);
    }
    let text = fs::read_to_string(SKELETON).map_err(cannot("read", SKELETON.as_ref()))?;
    let mut text = text.replace("PROBLEM", &settings.problem);
    let channels = settings.channels();
    let uses = |named: &Option<String>| match channels.io {
        Io::Both => named.is_some(),
        Io::Stdin => false,
        Io::File => true,
    };
    let (input, output) = (&channels.input_file, &channels.output_file);
    if uses(&settings.input_file) {
        text = with_file(&text, "(std::io::stdin())", "open", input);
    }
    if uses(&settings.output_file) {
        text = with_file(&text, "(std::io::stdout())", "create", output);
    }
    Ok(text)
}

/// Puts a file in the place of a stream. A function at the end opens it, so that no line grows
/// past what rustfmt allows.
fn with_file(text: &str, stream: &str, how: &str, name: &str) -> String {
    if !text.contains(stream) {
        to_stdout(format!(
            "warning: the new program does not use {name}, since {SKELETON} has no `{stream}` \
             to replace. Make it {how} that file yourself."
        ));
        return text.to_string();
    }
    let text = text.replace(stream, &format!("({how}_the_file())"));
    format!(
        "{text}
fn {how}_the_file() -> std::fs::File {{
    let name = {name:?};
    std::fs::File::{how}(name).expect(name)
}}
"
    )
}
