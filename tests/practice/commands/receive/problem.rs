//! A problem as Competitive Companion describes it, and the files that it becomes.

use super::json::Json;
use crate::judge::report::{harmless, shortened};
use crate::judge::Result;
use crate::settings::{file::Line, values::file_name};

pub struct Problem {
    /// Each is one line, without control characters.
    pub title: String,
    pub url: String,
    /// The id of its contest, and the number of problems in that.
    pub batch: (String, usize),
    pub is_interactive: bool,
    /// Each with its input and its output.
    pub samples: Vec<(String, String)>,
    pub settings: Vec<String>,
    /// Of `INFILE` and `OUTFILE`, those for which it uses stdin or stdout.
    streams: Vec<&'static str>,
    /// What was sent, but cannot be used.
    pub warnings: Vec<String>,
}

impl Problem {
    pub fn from(json: &Json) -> Result<Problem> {
        let (Some(title), Json::List(tests)) = (json.get("name").text(), json.get("tests")) else {
            return Err("it is not a problem: it needs a \"name\" and a list of \"tests\"".into());
        };
        let mut samples = Vec::new();
        for test in tests {
            let (Some(input), Some(output)) = (test.get("input").text(), test.get("output").text())
            else {
                return Err("one of its tests lacks its \"input\" or its \"output\"".into());
            };
            samples.push((input.to_string(), output.to_string()));
        }
        let batch = json.get("batch");
        let size = above_zero(batch.get("size")).unwrap_or(1.0);
        let mut problem = Problem {
            title: one_line(title),
            url: one_line(json.get("url").text().unwrap_or_default()),
            batch: (
                batch.get("id").text().unwrap_or_default().into(),
                size.ceil() as usize,
            ),
            is_interactive: *json.get("interactive") == Json::Bool(true),
            samples,
            settings: Vec::new(),
            streams: Vec::new(),
            warnings: Vec::new(),
        };
        problem.add_limit(
            "TL",
            above_zero(json.get("timeLimit")).map(|ms| ms.ceil() / 1000.0),
        );
        problem.add_limit("ML", above_zero(json.get("memoryLimit")).map(f64::ceil));
        problem.add_files(json.get("input"), json.get("output"));
        Ok(problem)
    }

    fn add_limit(&mut self, setting: &str, limit: Option<f64>) {
        match limit {
            Some(limit) => self.settings.push(format!("{setting}={limit}")),
            None => self.warnings.push(format!(
                "it came with no usable {setting}, so the default holds"
            )),
        }
    }

    fn add_files(&mut self, input: &Json, output: &Json) {
        let mut names = Vec::new();
        for (setting, side) in [("INFILE", input), ("OUTFILE", output)] {
            if matches!(side.get("type").text(), None | Some("stdin" | "stdout")) {
                self.streams.push(setting);
                continue;
            }
            let given = side.get("fileName").text().or(side.get("pattern").text());
            let given = given.unwrap_or_default();
            let is_a_file = side.get("type").text() == Some("file");
            match file_name(given) {
                Ok(name) if is_a_file && !names.contains(&name) => {
                    self.settings.push(format!("{setting}={name}"));
                    names.push(name);
                }
                _ => self.warnings.push(format!(
                    "{setting} is not set: {:?} cannot be that file's name",
                    one_line(given)
                )),
            }
        }
        if names.len() == 2 {
            self.settings.push("IO=file".into());
        }
    }

    /// Defaults that speak of files must not hold for what uses stdin or stdout.
    pub fn set_aside(&mut self, defaults: &[Line]) {
        let default = |name: &str| {
            let line = defaults.iter().find(|line| line.setting.name == name);
            line.map(|line| line.value.to_lowercase())
                .filter(|value| !value.is_empty())
        };
        match self.streams[..] {
            [] => {}
            [stream] => {
                for name in ["IO", stream] {
                    if default(name).is_some() {
                        self.settings.push(format!("{name}="));
                    }
                }
            }
            _ => {
                let names_a_file = default("INFILE").or(default("OUTFILE")).is_some();
                if default("IO").map_or(names_a_file, |io| io != "stdin") {
                    self.settings.push("IO=stdin".into());
                }
            }
        }
    }

    /// The first lines of its settings, by which it is known when it comes again.
    pub fn comments(&self) -> [String; 2] {
        [&self.title, &self.url].map(|text| format!("# {text}").trim_end().to_string())
    }

    /// What it adds to a `settings.txt`.
    pub fn settings_text(&self, settings: &[String]) -> String {
        [&self.comments(), settings].concat().join("\n") + "\n"
    }

    /// Each with its name and its text.
    pub fn sample_files(&self) -> Vec<(String, String)> {
        let mut files = Vec::new();
        for ((input, output), number) in self.samples.iter().zip(1..) {
            if self.is_interactive {
                let exchange = marked('<', input) + &marked('>', output);
                files.push((format!("sample-{number}.interaction"), exchange));
            } else {
                files.push((format!("sample-{number}.in"), input.clone()));
                files.push((format!("sample-{number}.out"), output.clone()));
            }
        }
        files
    }
}

/// And small enough for any setting.
fn above_zero(json: &Json) -> Option<f64> {
    match *json {
        Json::Number(number) if number > 0.0 && number < 1e9 => Some(number),
        _ => None,
    }
}

fn one_line(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    harmless(&shortened(&words.join(" "), 500))
}

/// As in Kattis's `.interaction` files: `<` for what the program reads, `>` for what it writes.
fn marked(mark: char, text: &str) -> String {
    let mut lines = String::new();
    for line in text.lines() {
        lines += &format!("{mark}{line}\n");
    }
    lines
}
