//! Reads JSON. A number may be in any form that Rust reads.

use crate::judge::Result;

const MOST_DEPTH: usize = 32;

#[derive(PartialEq, Debug)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// Null if there is no such member.
    pub fn get(&self, name: &str) -> &Json {
        let Json::Object(members) = self else {
            return &Json::Null;
        };
        let member = members.iter().find(|(key, _)| key == name);
        member.map_or(&Json::Null, |(_, value)| value)
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Json::Text(text) => Some(text),
            _ => None,
        }
    }
}

pub fn parse(bytes: &[u8]) -> Result<Json> {
    let text = std::str::from_utf8(bytes).map_err(|_| "it is not UTF-8")?;
    let mut reader = Reader { rest: text };
    let outcome = reader.value(0).and_then(|value| {
        reader.skip_blanks();
        match reader.rest {
            "" => Ok(value),
            _ => Err("text after its end".into()),
        }
    });
    let offset = text.len() - reader.rest.len();
    outcome.map_err(|fault| format!("it is not JSON that can be read: {fault}, at byte {offset}"))
}

struct Reader<'a> {
    rest: &'a str,
}

impl Reader<'_> {
    /// `depth` lists and objects are open around it.
    fn value(&mut self, depth: usize) -> Result<Json> {
        self.skip_blanks();
        if depth == MOST_DEPTH && self.rest.starts_with(['[', '{']) {
            return Err(format!("nested past {MOST_DEPTH}"));
        }
        if self.takes("null") {
            Ok(Json::Null)
        } else if self.takes("true") {
            Ok(Json::Bool(true))
        } else if self.takes("false") {
            Ok(Json::Bool(false))
        } else if self.takes("[") {
            let mut items = Vec::new();
            while self.has_another("]", items.is_empty())? {
                items.push(self.value(depth + 1)?);
            }
            Ok(Json::List(items))
        } else if self.takes("{") {
            let mut members = Vec::new();
            while self.has_another("}", members.is_empty())? {
                let name = self.text()?;
                self.expect(":")?;
                members.push((name, self.value(depth + 1)?));
            }
            Ok(Json::Object(members))
        } else if self.rest.starts_with('"') {
            self.text().map(Json::Text)
        } else {
            self.number()
        }
    }

    fn has_another(&mut self, closing: &str, is_first: bool) -> Result<bool> {
        if self.takes(closing) {
            return Ok(false);
        }
        if !is_first {
            self.expect(",")?;
        }
        Ok(true)
    }

    fn number(&mut self) -> Result<Json> {
        let after = self
            .rest
            .trim_start_matches(|c: char| c.is_ascii_digit() || "+-.eE".contains(c));
        let digits = &self.rest[..self.rest.len() - after.len()];
        let number = digits.parse().map_err(|_| "expected a value")?;
        self.rest = after;
        Ok(Json::Number(number))
    }

    fn text(&mut self) -> Result<String> {
        self.expect("\"")?;
        let mut text = String::new();
        loop {
            match self.next_char()? {
                '"' => return Ok(text),
                '\\' => text.push(self.escaped()?),
                '\0'..='\x1f' => return Err("a control character in a string".into()),
                c => text.push(c),
            }
        }
    }

    fn escaped(&mut self) -> Result<char> {
        match self.next_char()? {
            c @ ('"' | '\\' | '/') => Ok(c),
            'b' => Ok('\x08'),
            'f' => Ok('\x0c'),
            'n' => Ok('\n'),
            'r' => Ok('\r'),
            't' => Ok('\t'),
            'u' => {
                // A character past U+FFFF comes as two escapes.
                let mut units = vec![self.unit()?];
                if (0xd800..0xdc00).contains(&units[0]) && self.rest.starts_with("\\u") {
                    self.rest = &self.rest[2..];
                    units.push(self.unit()?);
                }
                let first = char::decode_utf16(units).next().and_then(|c| c.ok());
                first.ok_or("half of a character".into())
            }
            _ => Err("an unknown escape".into()),
        }
    }

    fn unit(&mut self) -> Result<u16> {
        let mut unit = 0;
        for _ in 0..4 {
            let digit = self
                .next_char()?
                .to_digit(16)
                .ok_or("expected four hex digits")?;
            unit = unit * 16 + digit as u16;
        }
        Ok(unit)
    }

    fn next_char(&mut self) -> Result<char> {
        let mut chars = self.rest.chars();
        let c = chars.next().ok_or("it ends within a string")?;
        self.rest = chars.as_str();
        Ok(c)
    }

    fn expect(&mut self, word: &str) -> Result<()> {
        if self.takes(word) {
            return Ok(());
        }
        Err(format!("expected {word}"))
    }

    fn takes(&mut self, word: &str) -> bool {
        self.skip_blanks();
        let Some(rest) = self.rest.strip_prefix(word) else {
            return false;
        };
        self.rest = rest;
        true
    }

    fn skip_blanks(&mut self) {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\r', '\n']);
    }
}
