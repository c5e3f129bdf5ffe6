//! Takes posts over HTTP on the loopback address.
//!
//! Any web page can post here, so a request is limited in size and in time, and a slow one holds
//! up no other.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

/// Competitive Companion posts to all of these. Other tools may have taken some.
const PORTS: [u16; 7] = [10043, 10042, 10045, 6174, 4244, 1327, 27121];

const MAX_HEAD_BYTES: usize = 16 << 10;
const MAX_BODY_BYTES: usize = 4 << 20;
const MAX_HEADERS: usize = 64;
const MAX_CONNECTIONS: usize = 16;
/// For a whole request, however slowly it trickles in.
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
    const NOT_A_POST: Self = Self("405 Method Not Allowed");
    const TIMEOUT: Self = Self("408 Request Timeout");
    const NO_LENGTH: Self = Self("411 Length Required");
    const TOO_LARGE: Self = Self("413 Content Too Large");
}

/// A connection that cannot be read after a deadline.
struct TimedStream<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

/// Where a request's body starts, and how long it is.
struct Head {
    length: usize,
    body_length: usize,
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
    let mut timed = TimedStream { stream: &stream, deadline: Instant::now() + TIMEOUT };
    match read_body(&mut timed) {
        Ok(body) => {
            // This fails only once the listening is over.
            let _ = posts.send(Post { body, stream });
        }
        Err(status) => {
            let _ = writeln!(io::stderr(), "refused a request: {}", status.0);
            reply(&stream, status);
            // Closing with bytes unread would reset the connection, and lose the reply.
            let _ = io::copy(&mut timed, &mut io::sink());
        }
    }
}

fn read_body(stream: &mut TimedStream) -> Result<Vec<u8>, Status> {
    let mut bytes = Vec::new();
    let head = loop {
        stream.read_more(&mut bytes)?;
        if let Some(head) = parse_head(&bytes)? {
            break head;
        }
        if bytes.len() > MAX_HEAD_BYTES {
            return Err(Status::TOO_LARGE);
        }
    };
    let end = head.length + head.body_length;
    while bytes.len() < end {
        stream.read_more(&mut bytes)?;
    }
    Ok(bytes[head.length..end].to_vec())
}

/// `None` if the head is not all there yet.
fn parse_head(bytes: &[u8]) -> Result<Option<Head>, Status> {
    let mut headers = [httparse::EMPTY_HEADER; MAX_HEADERS];
    let mut request = httparse::Request::new(&mut headers);
    let length = match request.parse(bytes) {
        Ok(httparse::Status::Complete(length)) => length,
        Ok(httparse::Status::Partial) => return Ok(None),
        Err(_) => return Err(Status::BAD_REQUEST),
    };
    if request.method != Some("POST") {
        return Err(Status::NOT_A_POST);
    }
    let is_length = |header: &&httparse::Header| header.name.eq_ignore_ascii_case("content-length");
    let header = request.headers.iter().find(is_length).ok_or(Status::NO_LENGTH)?;
    let digits = String::from_utf8_lossy(header.value);
    let body_length = digits.trim().parse().map_err(|_| Status::BAD_REQUEST)?;
    if body_length > MAX_BODY_BYTES {
        return Err(Status::TOO_LARGE);
    }
    Ok(Some(Head { length, body_length }))
}

/// The reply says nothing of the workspace, and a client that has left is no fault.
fn reply(mut stream: &TcpStream, Status(status): Status) {
    let head = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    let _ = stream.write_all(head.as_bytes());
    let _ = stream.shutdown(Shutdown::Write);
}

impl TimedStream<'_> {
    fn read_more(&mut self, bytes: &mut Vec<u8>) -> Result<(), Status> {
        let mut buffer = [0; 8192];
        let count = self.read(&mut buffer).map_err(|_| Status::TIMEOUT)?;
        if count == 0 {
            return Err(Status::BAD_REQUEST);
        }
        bytes.extend(&buffer[..count]);
        Ok(())
    }
}

impl Read for TimedStream<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let time_left = self.deadline.saturating_duration_since(Instant::now());
        if time_left.is_zero() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        self.stream.set_read_timeout(Some(time_left))?;
        self.stream.read(buffer)
    }
}
