//! Finds what a Java file must be called, and which of its classes to start.

pub struct Names {
    /// javac insists that the file is named after its public class.
    pub file: String,
    /// With its package, and `$` before a nested class.
    pub main_class: String,
}

pub fn names(source: &str) -> Names {
    let tokens = tokens(source);
    let (mut package, mut public, mut mains) = (String::new(), None, Vec::new());
    // For each open brace, the class whose body it opens, if any.
    let (mut open, mut declared, mut is_public) = (Vec::<Option<&str>>::new(), None, false);
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["package", ref rest @ ..] => {
                package = rest
                    .iter()
                    .copied()
                    .take_while(|&t| t != ";")
                    .collect::<String>()
                    + ".";
            }
            ["public", ..] if open.is_empty() => is_public = true,
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                if name.starts_with(in_word) && (at == 0 || tokens[at - 1] != ".") =>
            {
                declared = Some(name);
                if std::mem::take(&mut is_public) {
                    public = Some(name);
                }
            }
            ["{", ..] => open.push(declared.take()),
            ["}", ..] => drop(open.pop()),
            ["void", "main", "(", ..] => {
                mains.push(open.iter().flatten().copied().collect::<Vec<_>>().join("$"));
            }
            _ => {}
        }
    }
    let file = public.unwrap_or("Main");
    let main = mains.iter().find(|&class| class == file).or(mains.first());
    let main = main
        .filter(|class| !class.is_empty())
        .map_or(file, String::as_str);
    Names {
        file: format!("{file}.java"),
        main_class: package + main,
    }
}

fn in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Words and punctuation, without comments and literals.
fn tokens(mut rest: &str) -> Vec<&str> {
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
            rest = after(&rest[open.len()..], close, !open.starts_with('/'));
            continue;
        }
        let word = rest.find(|c| !in_word(c)).unwrap_or(rest.len());
        let (token, tail) = rest.split_at(word.max(first.len_utf8()));
        tokens.extend(Some(token).filter(|_| !first.is_whitespace()));
        rest = tail;
    }
    tokens
}

fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut chars = text.chars();
    loop {
        if let Some(rest) = chars.as_str().strip_prefix(close) {
            return rest;
        }
        match chars.next() {
            Some('\\') if has_escapes => drop(chars.next()),
            Some(_) => {}
            None => return "",
        }
    }
}
