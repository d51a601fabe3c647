//! As much of HTTP as it takes to get the body of the extension's request.

use crate::judge::report::shortened;
use crate::judge::Result;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const MOST_BODY: u64 = 16 << 20;
const MOST_HEAD: u64 = 64 << 10;
const MOST_TIME: Duration = Duration::from_secs(5);

/// One request's connection. Reading fails once its time is up, however the bytes trickle in.
pub struct Connection {
    stream: TcpStream,
    deadline: Instant,
}

impl Read for Connection {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}

impl Connection {
    pub fn new(stream: TcpStream) -> Connection {
        Connection {
            stream,
            deadline: Instant::now() + MOST_TIME,
        }
    }

    /// The sender may have gone, which is no fault: the extension does not wait long.
    pub fn reply(mut self, refusal: Option<&str>) {
        let status = if refusal.is_some() {
            "400 Bad Request"
        } else {
            "200 OK"
        };
        let body = refusal.unwrap_or_default();
        let head = format!(
            "Content-Type: text/plain\r\nContent-Length: {}\r\nConnection: close",
            body.len()
        );
        let reply = format!("HTTP/1.1 {status}\r\n{head}\r\n\r\n{body}");
        let _ = self.stream.write_all(reply.as_bytes());
        if refusal.is_some() {
            // Closing with some of the request unread would lose the reply.
            let _ = self.stream.shutdown(Shutdown::Write);
            let _ = io::copy(&mut self, &mut io::sink());
        }
    }
}

/// An error is the reason to refuse the request.
pub fn read_body(source: &mut dyn Read) -> Result<Vec<u8>> {
    let mut source = BufReader::new(source);
    let head = read_head(&mut source)?;
    let header = |wanted: &str| {
        let mut fields = head.iter().skip(1).filter_map(|line| line.split_once(':'));
        let (_, value) = fields.find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
        Some(value.trim().to_ascii_lowercase())
    };
    let origin = header("origin").unwrap_or_default();
    if origin.starts_with("http:") || origin.starts_with("https:") || origin == "null" {
        return Err(format!(
            "it comes from a web page, with the Origin {}",
            shortened(&origin, 80)
        ));
    }
    if !head.first().is_some_and(|line| line.starts_with("POST ")) {
        return Err("it is not a POST".into());
    }
    let kind = header("content-type").unwrap_or_default();
    if kind.split(';').next().map(str::trim) != Some("application/json") {
        return Err("it is not JSON, according to its Content-Type".into());
    }
    let length = header("content-length").and_then(|digits| digits.parse::<u64>().ok());
    let length = length.ok_or("it has no Content-Length")?;
    if length > MOST_BODY {
        return Err(format!("it is over {} MB", MOST_BODY >> 20));
    }
    let mut body = vec![0; length as usize];
    source.read_exact(&mut body).map_err(describe)?;
    Ok(body)
}

/// The lines before the blank one.
fn read_head(source: &mut dyn BufRead) -> Result<Vec<String>> {
    let mut source = source.take(MOST_HEAD);
    let mut lines = Vec::new();
    loop {
        let mut line = Vec::new();
        source.read_until(b'\n', &mut line).map_err(describe)?;
        if source.limit() == 0 {
            return Err(format!("its headers are over {} KB", MOST_HEAD >> 10));
        }
        if !line.ends_with(b"\n") {
            return Err(describe(io::ErrorKind::UnexpectedEof.into()));
        }
        if line.trim_ascii().is_empty() {
            return Ok(lines);
        }
        lines.push(String::from_utf8_lossy(&line).into_owned());
    }
}

fn describe(error: io::Error) -> String {
    match error.kind() {
        io::ErrorKind::TimedOut | io::ErrorKind::WouldBlock => {
            format!(
                "it stalled, and was not whole after {} s",
                MOST_TIME.as_secs()
            )
        }
        io::ErrorKind::UnexpectedEof => "it was cut short".into(),
        _ => format!("it cannot be read: {error}"),
    }
}
