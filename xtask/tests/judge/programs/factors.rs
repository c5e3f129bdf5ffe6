//! A checker for a problem with many answers: two factors of the input.

use std::process::exit;

fn numbers(argument: usize) -> Vec<u64> {
    let text = std::fs::read_to_string(std::env::args().nth(argument).unwrap()).unwrap();
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn main() {
    let input = numbers(1)[0];
    if numbers(3).iter().product::<u64>() != input {
        eprintln!("FAIL the jury is wrong");
        exit(3);
    }
    let product: u64 = numbers(2).iter().product();
    if product != input {
        eprintln!("wrong answer: the product is {product}");
        exit(1);
    }
}
