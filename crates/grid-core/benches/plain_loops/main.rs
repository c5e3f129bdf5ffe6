//! The core beside the loops that a competitor would type. `docs/performance.md` has the command.

mod with;
mod without;

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;

const ROUNDS: usize = 9;

/// Each reads a whole input and gives its answer.
type Solver = fn(&str) -> usize;

fn main() {
    let rng = &mut Rng::with_seed(1);
    let mirrors = grid(rng, 1000, "......\\/");
    let splitters = grid(rng, 110, &format!("{}/\\|-", ".".repeat(36)));
    let obstacles = grid(rng, 200, &format!("{}#", ".".repeat(20)));
    let lamps = grid(rng, 1500, "................*****#");
    let columns = grid(rng, 1000, &format!("{}#", ".".repeat(300)));
    let maze = grid(rng, 2000, ".........#");
    let integers: String =
        (0..10_000_000).map(|_| format!("{} ", rng.u32(..1_000_000_000))).collect();

    println!("{:<52}{:>9}{:>10}{:>7}", "", "core, ms", "plain, ms", "ratio");
    race("follow: turns of all beams from outside", &mirrors, with::turns, without::turns);
    race("follow: the same, by their visits", &mirrors, with::turning_visits, without::turns);
    race("follow: a guard from each of 40,000 cells", &obstacles, with::patrols, without::patrols);
    race("follow: the cycles of a torus", &mirrors, with::cycles, without::cycles);
    race("flood: splitters, from 440 entries", &splitters, with::most_lit, without::most_lit);
    race("flood: two million beams", &lamps, with::lit_by_lamps, without::lit_by_lamps);
    race("cheapest_path: turns that cost 1", &columns, with::fewest_turns, without::fewest_turns);
    race("distances: a maze", &maze, with::total_distance, without::total_distance);
    race("int: ten million integers", &integers, with::sum, without::sum);
}

/// A side, and a square of cells from `mix`.
fn grid(rng: &mut Rng, side: usize, mix: &str) -> String {
    let mut text = format!("{side}\n");
    for _ in 0..side {
        text.extend((0..side).map(|_| char::from(mix.as_bytes()[rng.usize(..mix.len())])));
        text.push('\n');
    }
    text
}

/// Prints medians. The two take turns, so that a busy machine slows both.
fn race(name: &str, input: &str, core: Solver, plain: Solver) {
    assert_eq!(core(input), plain(input), "{name}");
    let time = |solver: Solver| {
        let start = Instant::now();
        black_box(solver(black_box(input)));
        start.elapsed()
    };
    let (core, plain): (Vec<_>, Vec<_>) = (0..ROUNDS).map(|_| (time(core), time(plain))).unzip();
    let [core, plain] = [core, plain].map(|mut times: Vec<Duration>| {
        times.sort();
        times[ROUNDS / 2].as_secs_f64() * 1000.0
    });
    println!("{name:<52}{core:>9.1}{plain:>10.1}{:>7.2}", core / plain);
}
