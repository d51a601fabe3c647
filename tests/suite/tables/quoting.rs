//! Command lines as text.

use crate::judge::shell::{quote, split};

#[test]
fn a_line_is_split_as_a_shell_would() {
    let rows: [(&str, &[&str]); 6] = [
        ("", &[]),
        ("  -O2\t-g ", &["-O2", "-g"]),
        ("-I 'my headers'", &["-I", "my headers"]),
        (r#"--cfg 'mine="a b"'"#, &["--cfg", r#"mine="a b""#]),
        (r#"a\ b "c\"d" 'e\f'"#, &["a b", "c\"d", r"e\f"]),
        ("$HOME * `id`", &["$HOME", "*", "`id`"]),
    ];
    for (line, words) in rows {
        assert_eq!(split(line).unwrap(), words, "{line}");
    }
}

#[test]
fn a_word_is_quoted_only_where_a_shell_would_change_it() {
    for (word, typed) in [
        ("src/a-1.cpp", "src/a-1.cpp"),
        ("解.py", "解.py"),
        ("", "''"),
        ("my code", "'my code'"),
        ("$(id)", "'$(id)'"),
        ("it's", r"'it'\''s'"),
    ] {
        assert_eq!(quote(word), typed);
    }
}
