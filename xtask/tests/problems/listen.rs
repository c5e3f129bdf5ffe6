//! `listen`, with posts as Competitive Companion sends them.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{json, Value};

use crate::problems::{assert_has, SUM};
use crate::support::{Fixture, Outcome};

const POST: &str = "POST / HTTP/1.1\r\nContent-Type: application/json\r\n";
const BLANK: &str = "fn solve(_input: &mut Reader, _output: &mut Output) -> Result<()> {\n";
const SOLVE: &str = r#"
fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let sum = input.number("A", 0..=99)? + input.number("B", 0..=99)?;
    writeln!(output, "{sum}");
"#;

struct Listener {
    xtask: Child,
    stdout: BufReader<ChildStdout>,
    address: String,
}

impl Listener {
    fn start(fixture: &Fixture, flags: &[&str]) -> Self {
        let mut command = fixture.xtask_command(&[&["listen", "--port", "0"], flags].concat());
        let mut xtask = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdout = BufReader::new(xtask.stdout.take().unwrap());
        let mut greeting = String::new();
        stdout.read_line(&mut greeting).unwrap();
        let address = greeting.split([' ', ';']).nth(2).unwrap().to_owned();
        assert!(address.starts_with("127.0.0.1:"), "{greeting}");
        Self { xtask, stdout, address }
    }

    fn connect(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn post(&self, body: &impl ToString) -> u16 {
        let body = body.to_string();
        status(self.connect(&format!("{POST}Content-Length: {}\r\n\r\n{body}", body.len())))
    }

    /// Waits for it to end by itself, and returns all that it printed after the greeting.
    fn finish(mut self) -> String {
        let mut printed = String::new();
        self.stdout.read_to_string(&mut printed).unwrap();
        self.xtask.stderr.take().unwrap().read_to_string(&mut printed).unwrap();
        assert!(self.xtask.wait().unwrap().success(), "{printed}");
        printed
    }
}

/// A test that fails must not leave it listening.
impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.xtask.kill();
    }
}

fn status(stream: TcpStream) -> u16 {
    let mut line = String::new();
    BufReader::new(stream).read_line(&mut line).unwrap();
    line.split(' ').nth(1).unwrap().parse().unwrap()
}

fn page(url: &str) -> Value {
    json!({
        "name": "A+B",
        "group": "Baekjoon Online Judge",
        "url": url,
        "memoryLimit": 128,
        "timeLimit": 2500,
        "tests": [{ "input": "1 2\n", "output": "3\n" }, { "input": "0 0\r\n", "output": "0\n" }],
        "testType": "single",
        "input": { "type": "stdin" },
        "output": { "type": "stdout" },
        "languages": { "java": { "mainClass": "Main", "taskClass": "AB" } },
        "batch": { "id": "one", "size": 1 },
    })
}

/// The path that the manual starts with. Of the new files, it edits only `solve`.
#[test]
fn leads_from_a_page_to_a_bundle() {
    let fixture = Fixture::with_problems(&["boj-2151"]);
    let listener = Listener::start(&fixture, &[]);
    assert_eq!(listener.post(&page("https://www.acmicpc.net/problem/1000")), 200);
    assert_has(&listener.finish(), "boj-1000: 2 samples, 2.5 s, 128 MiB");

    let main = "crates/boj-1000/src/main.rs";
    assert_has(&fixture.read(main), "https://www.acmicpc.net/problem/1000");
    fixture.edit(main, BLANK, SOLVE);
    let judged = fixture.xtask(&["judge", "boj-1000"]);
    judged.passes(&["AC", "AC"]).says("2.5 s of CPU time, 144 MiB of memory");

    fixture.compile("gen", r#"fn main() { println!("7 {}", std::env::args().nth(2).unwrap()) }"#);
    fixture.compile("brute", SUM);
    let stress = ["stress", "boj-1000", "--runs=10", "--gen", "gen", "--ref", "brute"];
    fixture.xtask(&stress).passes(&["AC"]).says("AC  10 ");
    fixture.xtask(&["bundle", "boj-1000"]).passes(&[]).says("2 cases passed");
}

#[test]
fn leads_from_a_page_to_a_verdict_in_a_plain_folder() {
    let fixture = Fixture::new("");
    fixture.write("mine.rs", SUM);
    let mut page = page("https://codeforces.com/contest/1/problem/A");
    page["name"] = json!("A\nchecker = 'a'");
    let listener = Listener::start(&fixture, &["--template", "mine.rs"]);
    assert_eq!(listener.post(&page), 200);
    assert_has(&listener.finish(), "cf-1a: 2 samples");
    assert_eq!(fixture.list("cf-1a"), ["judge.toml", "main.rs", "test"]);
    let mut judge = fixture.xtask_command(&["judge", "main.rs"]);
    let judged = Outcome::of(judge.current_dir(fixture.root().join("cf-1a")));
    judged
        .passes(&["AC", "AC"])
        .says("2.5 s of CPU time, 128 MiB of memory")
        .says("judge codeforces");

    let listener = Listener::start(&fixture, &["--lang", "cpp"]);
    assert_eq!(listener.post(&page), 409);
    page["url"] = json!("https://usaco.org");
    page["output"] = json!({ "type": "file", "fileName": "../a.out" });
    assert_eq!(listener.post(&page), 400);
    page["output"]["fileName"] = json!("a.out");
    assert_eq!(listener.post(&page), 200);
    listener.finish();
    assert_has(&fixture.read("a-checker-a/judge.toml"), "\noutput-file = \"a.out\"\n");
    assert_has(&fixture.read("a-checker-a/main.cpp"), "int main()");
    fixture.xtask(&["listen", "--lang", "cobol"]).refuses("--lang takes .c, .cpp");
}

#[test]
fn takes_a_whole_contest_with_its_interactive_problems_and_files() {
    let fixture = Fixture::with_problems(&["boj-2151"]);
    fixture.write("testdata/cf-173c/mine.in", "kept");
    let problem = |index: &str| {
        let mut page = page(&format!("https://codeforces.com/contest/173/problem/{index}"));
        page["batch"] = json!({ "id": "contest", "size": 3 });
        page
    };
    let mut interactive = problem("A");
    interactive["interactive"] = json!(true);
    let mut with_files = problem("B");
    with_files["input"] = json!({ "type": "file", "fileName": "input.txt" });
    with_files["output"] = json!({ "type": "file", "fileName": "output.txt" });

    let listener = Listener::start(&fixture, &[]);
    let posts = [interactive, page("https://example.com"), with_files, problem("C")];
    assert_eq!(posts.map(|post| listener.post(&post)), [200, 409, 200, 409]);
    let printed = listener.finish();
    assert_has(&printed, "cf-173a is interactive; write its `interactor.*`");
    fixture.xtask(&["judge", "cf-173a"]).refuses("interactor.");
    fixture.edit("crates/cf-173b/src/main.rs", BLANK, SOLVE);
    fixture.xtask(&["judge", "cf-173b"]).passes(&["AC", "AC"]).says("input.txt");
    assert_has(&printed, "cf-173c already exists");
    assert_eq!(fixture.list("crates"), ["boj-2151", "cf-173a", "cf-173b"]);
    assert_eq!(fixture.list("testdata/cf-173c"), ["mine.in"]);
}

#[test]
fn refuses_bad_requests_goes_on_and_keeps_text_as_text() {
    let fixture = Fixture::with_problems(&["boj-2151"]);
    let solver = fixture.read("crates/boj-2151/src/main.rs");
    let listener = Listener::start(&fixture, &[]);
    let unfinished = listener.connect(&format!("{POST}Content-Length: 9\r\n\r\n{{"));
    for (request, expected) in [
        ("not HTTP\n", 400),
        ("GET / HTTP/1.1\r\n\r\n", 405),
        ("POST / HTTP/1.1\r\nContent-Length: 0\r\n\r\n", 415),
        ("POST / HTTP/1.1\r\nContent-Type: text/plain; application/json\r\n\r\n", 415),
        (&format!("{POST}Host: localhost.example:1327\r\n\r\n"), 403),
        (&format!("{POST}Host: localhost:1327\r\n\r\n"), 411),
        (&format!("{POST}Content-Length: 99999999999\r\n\r\n"), 413),
        (&format!("POST /{}", "a".repeat(50_000)), 413),
    ] {
        assert_eq!(status(listener.connect(request)), expected);
    }
    assert_eq!(listener.post(&"{"), 400);
    assert_eq!(listener.post(&json!({ "name": "no tests" })), 400);
    assert_eq!(listener.post(&page("https://www.acmicpc.net/problem/2151")), 409);
    assert_eq!(status(unfinished), 408);

    let mut odd = page("https://example.com/\"\n[x]\r\u{202e}");
    odd["name"] = json!("../Up\ncompile_error!(\"\");\r*/\x1b[2J");
    odd["timeLimit"] = json!(-1);
    odd["memoryLimit"] = json!(null);
    assert_eq!(listener.post(&odd), 200);
    assert!(!listener.finish().contains('\x1b'));
    assert_eq!(fixture.list("crates"), ["boj-2151", "up-compile-error-2j"]);
    assert_eq!(fixture.read("crates/boj-2151/src/main.rs"), solver);
    // It builds, and its empty `solve` passes nothing.
    fixture.xtask(&["judge", "up-compile-error-2j"]).fails(&["WA", "WA"]);
}
