//! The lean reader as a program, since one build cannot hold both readers.
//!
//! Each line of its input is a text, as the numbers of its bytes. Each line of its output is what
//! the formats make of that text, separated by tabs.

mod formats;

fn main() {
    for line in std::io::stdin().lines() {
        let line = line.unwrap();
        let text: Vec<u8> = line.split_whitespace().map(|byte| byte.parse().unwrap()).collect();
        let readings = formats::read_each(&text).into_iter().map(Option::unwrap_or_default);
        println!("{}", readings.collect::<Vec<_>>().join("\t"));
    }
}
