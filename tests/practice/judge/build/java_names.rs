//! Finds what a Java file must be called, and which of its classes to start.

use super::literals::after;

pub struct Names {
    /// javac insists that the file is named after its public class.
    pub file: String,
    /// With its package, and `$` before a nested class.
    pub main_class: String,
    /// Every class that it declares.
    pub classes: Vec<String>,
}

pub fn names(source: &str) -> Names {
    let tokens = tokens(source);
    let mut package = String::new();
    let mut classes = Vec::new();
    let mut public_class = None;
    let mut classes_with_main = Vec::new();
    // For each open brace, the class whose body it opens, if any.
    let mut open_braces: Vec<Option<&str>> = Vec::new();
    let mut just_declared = None;
    let mut is_public = false;
    for at in 0..tokens.len() {
        let follows_a_dot = at > 0 && tokens[at - 1] == ".";
        match tokens[at..] {
            ["package", ref rest @ ..] => {
                package = rest
                    .iter()
                    .copied()
                    .take_while(|&token| token != ";")
                    .collect();
                package.push('.');
            }
            ["public", ..] if open_braces.is_empty() => is_public = true,
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                if name.starts_with(in_word) && !follows_a_dot =>
            {
                classes.push(name.to_string());
                just_declared = Some(name);
                if is_public {
                    public_class = Some(name);
                    is_public = false;
                }
            }
            ["{", ..] => open_braces.push(just_declared.take()),
            ["}", ..] => {
                open_braces.pop();
            }
            ["void", "main", "(", ..] => {
                let nesting: Vec<&str> = open_braces.iter().flatten().copied().collect();
                classes_with_main.push(nesting.join("$"));
            }
            _ => {}
        }
    }
    let file = public_class.unwrap_or("Main");
    let main_class = match classes_with_main.first() {
        Some(first)
            if !first.is_empty() && !classes_with_main.iter().any(|class| class == file) =>
        {
            first
        }
        _ => file,
    };
    Names {
        file: format!("{file}.java"),
        main_class: package + main_class,
        classes,
    }
}

fn in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Words and punctuation, without comments and literals.
pub fn tokens(mut rest: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let skipped = [
            ("//", "\n"),
            ("/*", "*/"),
            ("\"\"\"", "\"\"\""),
            ("\"", "\""),
            ("'", "'"),
        ];
        if let Some((open, close)) = skipped.iter().find(|(open, _)| rest.starts_with(open)) {
            rest = after(&rest[open.len()..], close, !open.starts_with('/')).unwrap_or_default();
            continue;
        }
        let word = rest.find(|c| !in_word(c)).unwrap_or(rest.len());
        let (token, tail) = rest.split_at(word.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
        rest = tail;
    }
    tokens
}
