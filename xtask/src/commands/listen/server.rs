//! Takes posts over HTTP on the loopback address.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

/// Competitive Companion posts to all of these. Other tools may have taken some.
const PORTS: [u16; 7] = [10043, 10042, 10045, 6174, 4244, 1327, 27121];

const MAX_HEAD_BYTES: u64 = 16 << 10;
const MAX_BODY_BYTES: usize = 4 << 20;
const MAX_HEADERS: usize = 64;
/// A browser opens some that it never uses, and those must hold up no post.
const MAX_CONNECTIONS: usize = 16;
const TIMEOUT: Duration = Duration::from_secs(5);

pub struct Server {
    pub port: u16,
    pub posts: Receiver<Post>,
}

/// A request that has arrived whole, and awaits its reply.
pub struct Post {
    pub body: Vec<u8>,
    stream: TcpStream,
}

/// The status line of a reply.
#[derive(Clone, Copy)]
pub struct Status(&'static str);

impl Status {
    pub const OK: Self = Self("200 OK");
    pub const BAD_REQUEST: Self = Self("400 Bad Request");
    pub const CONFLICT: Self = Self("409 Conflict");
    const FOREIGN_HOST: Self = Self("403 Forbidden");
    const NOT_JSON: Self = Self("415 Unsupported Media Type");
    const NOT_A_POST: Self = Self("405 Method Not Allowed");
    const TIMEOUT: Self = Self("408 Request Timeout");
    const NO_LENGTH: Self = Self("411 Length Required");
    const TOO_LARGE: Self = Self("413 Content Too Large");
}

impl Server {
    /// Listens on `port`, or else on the first of the extension's that is free.
    pub fn start(port: Option<u16>) -> Result<Self> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match port {
            Some(port) => bind(port).with_context(|| format!("cannot listen on port {port}"))?,
            None => PORTS.into_iter().find_map(|port| bind(port).ok()).context(
                "all of the extension's ports are taken; add one there, and name it with --port",
            )?,
        };
        let (sender, posts) = mpsc::sync_channel(0);
        for _ in 0..MAX_CONNECTIONS {
            let listener = listener.try_clone()?;
            let sender = sender.clone();
            thread::spawn(move || {
                for stream in listener.incoming().flatten() {
                    serve(stream, &sender);
                }
            });
        }
        Ok(Self { port: listener.local_addr()?.port(), posts })
    }
}

impl Post {
    pub fn reply(self, status: Status) {
        reply(&self.stream, status);
    }
}

fn serve(stream: TcpStream, posts: &SyncSender<Post>) {
    match read_body(&stream) {
        Ok(body) => {
            // This fails only once the listening is over.
            let _ = posts.send(Post { body, stream });
        }
        Err(status) => {
            let _ = writeln!(io::stderr(), "refused a request: {}", status.0);
            reply(&stream, status);
            // Closing with bytes unread would reset the connection, and lose the reply.
            let _ = io::copy(&mut &stream, &mut io::sink());
        }
    }
}

fn read_body(stream: &TcpStream) -> Result<Vec<u8>, Status> {
    stream.set_read_timeout(Some(TIMEOUT))?;
    let mut request = BufReader::new(stream);
    let mut head = Vec::new();
    let length = loop {
        if request.by_ref().take(MAX_HEAD_BYTES).read_until(b'\n', &mut head)? == 0 {
            return Err(Status::BAD_REQUEST);
        }
        if head.len() as u64 >= MAX_HEAD_BYTES {
            return Err(Status::TOO_LARGE);
        }
        if let Some(length) = body_length(&head)? {
            break length;
        }
    };
    let mut body = vec![0; length];
    request.read_exact(&mut body)?;
    Ok(body)
}

/// `None` if the head is not all there yet.
fn body_length(head: &[u8]) -> Result<Option<usize>, Status> {
    let mut headers = [httparse::EMPTY_HEADER; MAX_HEADERS];
    let mut request = httparse::Request::new(&mut headers);
    if request.parse(head).map_err(|_| Status::BAD_REQUEST)?.is_partial() {
        return Ok(None);
    }
    if request.method != Some("POST") {
        return Err(Status::NOT_A_POST);
    }
    let header = |name| {
        let header = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        header.map(|header| String::from_utf8_lossy(header.value).to_lowercase())
    };
    // A browser lets a web page post this type only once the server has agreed, as this never does.
    let content_type = header("content-type").unwrap_or_default();
    if content_type.split(';').next().map(str::trim) != Some("application/json") {
        return Err(Status::NOT_JSON);
    }
    // A page can also make its own host's name lead here, and then needs no such agreement.
    let is_local = |host: &str| matches!(host.split(':').next(), Some("localhost" | "127.0.0.1"));
    if header("host").is_some_and(|host| !is_local(&host)) {
        return Err(Status::FOREIGN_HOST);
    }
    let digits = header("content-length").ok_or(Status::NO_LENGTH)?;
    let body_length = digits.trim().parse().map_err(|_| Status::BAD_REQUEST)?;
    if body_length > MAX_BODY_BYTES {
        return Err(Status::TOO_LARGE);
    }
    Ok(Some(body_length))
}

/// The reply says nothing of the workspace, and a client that has left is no fault.
fn reply(mut stream: &TcpStream, Status(status): Status) {
    let head = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    let _ = stream.write_all(head.as_bytes());
    let _ = stream.shutdown(Shutdown::Write);
}

/// A request that cannot be read has stopped half-way.
impl From<io::Error> for Status {
    fn from(_: io::Error) -> Self {
        Self::TIMEOUT
    }
}
