//! A generator, a reference, a checker or an interactor, as the name of its own file says.

use std::path::PathBuf;
use std::process::{abort, exit};
use std::time::Duration;
use std::{env, fs, io, thread};

fn main() {
    let own = env::current_exe().unwrap();
    match own.file_stem().unwrap().to_str().unwrap() {
        "crash" => panic!("the cause"),
        "abort" => abort(),
        "silent" => {}
        "slow" => while std::hint::black_box(true) {},
        "negative" => println!("-1"),

        // The problem: add some digits, each with a `;` after it.
        "gen" => generate(),
        "gen-nines" => println!("9;9;9;"),
        "gen-once" => {
            assert_eq!(count_runs(), 1);
            println!("9;9;9;");
        }
        "gen-nines-once" => println!("{}", if count_runs() == 1 { "9;9;9;" } else { "1;" }),
        "sum" => println!("{}", sum()),
        "sum-capped" => println!("{}", sum().min(16)),
        "sum-flaky" => println!("{}", sum() + u32::from(count_runs() == 3)),
        "sum-fragile" => println!("{}", 16_u32.checked_sub(sum()).unwrap()),
        "sum-in-files" => {
            let input = fs::read_to_string("sum.in").unwrap();
            fs::write("sum.out", add_digits(&input).to_string()).unwrap();
        }

        // The problem: give two factors of a number.
        "gen-size" => println!("{}", argument(2)),
        "factors" => println!("{} 1", line()),
        "check" => check_factors(),
        "check-partly" => eprintln!("partially correct (0) half of it"),
        "check-first" => exit(i32::from(numbers_in_file(2)[0] != numbers_in_file(3)[0])),
        "check-points" => {
            eprintln!("points 0.5");
            exit(7)
        }
        // It needs no answer, and says the same of any output that it rejects.
        "check-silently" => exit(i32::from(numbers_in_file(2).len() != 2)),

        // The problem: double the number that the interactor says, and hear `ok`.
        "interact" => interact(),
        "interact-slowly" => {
            thread::sleep(Duration::from_millis(2600));
            interact();
        }
        "interact-at-length" => {
            for _ in 0..26 {
                println!("more");
                line();
            }
        }
        "interact-with-a-bug" => {
            line();
            eprintln!("NameError: name 'misspelt' is not defined");
            exit(1)
        }
        "interact-for-ever" => thread::sleep(Duration::from_secs(100)),
        "interact-mutely" => io::stdin().lines().for_each(drop),
        name => panic!("no helper is named {name}"),
    }
}

fn argument(index: usize) -> String {
    env::args().nth(index).unwrap()
}

fn line() -> String {
    io::stdin().lines().next().map(Result::unwrap).unwrap_or_default()
}

fn numbers_in_file(index: usize) -> Vec<u64> {
    let text = fs::read_to_string(argument(index)).unwrap();
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// Which run this is in the test, from 1.
fn count_runs() -> usize {
    let path = PathBuf::from(env::var_os("FIXTURE").unwrap()).join("runs");
    let runs = fs::read_to_string(&path).unwrap_or_default() + ".";
    fs::write(path, &runs).unwrap();
    runs.len()
}

fn generate() {
    let seed: i32 = argument(1).parse().unwrap();
    let size: i32 = argument(2).parse().unwrap();
    let digits = (0..size).map(|index| format!("{};", (seed >> index) % 10));
    println!("{}", digits.collect::<String>());
}

fn sum() -> u32 {
    add_digits(&io::read_to_string(io::stdin()).unwrap())
}

fn add_digits(input: &str) -> u32 {
    // A cut input would lose its frame.
    let digits = input.strip_suffix(";\n").unwrap().split(';');
    digits.map(|digit| digit.parse::<u32>().unwrap()).sum()
}

fn check_factors() {
    let number = numbers_in_file(1)[0];
    if numbers_in_file(3).iter().product::<u64>() != number {
        eprintln!("FAIL the jury is wrong");
        exit(3);
    }
    let product: u64 = numbers_in_file(2).iter().product();
    if product != number {
        eprintln!("wrong answer: the product is {product}");
        exit(1);
    }
}

fn interact() {
    let number = numbers_in_file(1)[0];
    println!("{number}");
    let reply = line();
    if reply != (2 * number).to_string() {
        println!("no");
        // So that a solution which dies of this word is gone first.
        thread::sleep(Duration::from_millis(20));
        eprintln!("`{reply}` is not its double");
        exit(1);
    }
    println!("ok");
    fs::write(argument(2), reply).unwrap();
}
