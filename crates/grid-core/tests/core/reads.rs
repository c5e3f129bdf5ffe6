//! The reads that take no name and no range.

use std::fmt::Debug;

use grid_core::{Grid, Reader};

fn reader(text: &str) -> Reader<'_> {
    Reader::from_bytes(text.as_bytes()).unwrap()
}

fn lines(text: &str) -> Vec<String> {
    let mut input = reader(text);
    std::iter::from_fn(|| input.line().ok()).collect()
}

fn check_ends<T: TryFrom<i128> + ToString + PartialEq + Debug + Copy>(least: T, most: T) {
    let text = format!("{} +000{}", least.to_string(), most.to_string());
    assert_eq!(reader(&text).ints::<T>(2).unwrap(), [least, most]);
}

#[test]
fn an_integer_may_be_any_of_its_type() {
    check_ends(i8::MIN, i8::MAX);
    check_ends(u32::MIN, u32::MAX);
    check_ends(i64::MIN, i64::MAX);
    check_ends(u64::MIN, u64::MAX);
    check_ends(i128::MIN, i128::MAX);
    assert_eq!(reader(&u128::MAX.to_string()).value::<u128>().unwrap(), u128::MAX);
}

/// As the first word of an input, a later one and the last. A word that is refused stays unread.
fn check_int<T: TryFrom<i128> + PartialEq + Debug>(word: &str, expected: Option<T>) {
    let text = format!("{word} \r\n{word} {word}");
    let mut input = reader(&text);
    for _ in 0..3 {
        let int = input.int::<T>().ok();
        assert_eq!(int, expected, "{word}");
        if int.is_none() {
            assert_eq!(input.value::<String>().unwrap_or_default(), word);
        }
    }
}

#[test]
fn an_integer_is_what_parse_makes_of_its_word() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let signs = ["-", "+", ".", "x", "0", "1", "9", "18446744", "9223372036854775807"];
        let word: String = (0..random.usize(..5)).map(|_| random.choice(signs).unwrap()).collect();
        check_int(&word, word.parse::<i64>().ok());
        check_int(&word, word.parse::<i128>().ok());
        // Unlike `parse`, `int` takes `-0` for an unsigned type.
        check_int(&word, word.parse::<i64>().ok().and_then(|int| u8::try_from(int).ok()));
    }
}

#[test]
fn an_integer_may_lie_across_the_end_of_the_buffer() {
    let integers: Vec<i64> = (-30_000..30_000).map(|k| k * k * k).collect();
    let text: String = integers.iter().map(|integer| integer.to_string() + " ").collect();
    assert_eq!(reader(&text).ints::<i64>(integers.len()).unwrap(), integers);
}

#[test]
fn a_grid_of_integers_is_read_row_by_row() {
    let grid = reader("1 -20 300\n4 5 6").int_grid::<i16>(2, 3).unwrap();
    assert_eq!(grid, Grid::new(3, vec![1, -20, 300, 4, 5, 6]).unwrap());
    assert!(reader("1 2 3").int_grid::<u8>(2, 2).is_err());
}

#[test]
fn what_a_judge_may_send_is_never_taken_for_a_heading_or_a_fence() {
    for text in [
        "input\n5\n",
        "input 5\n",
        "input: 5\n",
        "[input]\nx=1\n",
        "~~~\n.#.\n~~~\n",
        "```\na\n```\nb\n",
        "입력기 3\n",
        "\n\n a\n",
        "“a”\n",
        "가\u{3000}나\n",
    ] {
        assert_eq!(lines(text), Vec::from_iter(text.lines()));
    }
}

#[test]
fn a_heading_on_a_line_of_its_own_and_a_fence_around_the_whole_are_dropped() {
    for (before, after) in [
        ("예제 입력 1\n", ""),
        ("\nSample Input\r\n", "\u{1a}"),
        ("Input:\n```text\n", "```\n"),
        ("```\n입력값 〉\n", "```"),
    ] {
        assert_eq!(lines(&format!("{before} a\u{a0}b\n\nc\n{after}")), [" a b", "", "c"]);
    }
}

#[test]
fn there_may_be_no_cases_or_very_many() {
    reader("0").each_case(|_, _| panic!("there is no case")).unwrap();
    let mut last = 0;
    let count = |_: &mut Reader, case| {
        last = case;
        Ok(())
    };
    reader("2000000").each_case(count).unwrap();
    assert_eq!(last, 2_000_000);
}

#[test]
fn a_loop_over_cases_leaves_lines_whole() {
    let blank_lines = 100_000;
    let text = format!("\n  a\n{} b\n\n", "\n".repeat(blank_lines));
    let mut lines = Vec::new();
    reader(&text).each_case_to_end(|input, _| input.line().map(|line| lines.push(line))).unwrap();
    assert_eq!(lines, [vec!["", "  a"], vec![""; blank_lines], vec![" b"]].concat());
}

#[test]
fn a_marker_may_stand_anywhere_after_a_case_with_words() {
    let mut input = reader("2 a b\n1\n c\n\n  0\n7 0 8");
    let mut cases = Vec::new();
    let read = |input: &mut Reader, _| {
        cases.push(format!("{} [{}]", input.int::<u8>()?, input.line()?));
        Ok(())
    };
    input.each_case_until("0", read).unwrap();
    assert_eq!(cases, ["2 [a b]", "1 [ c]"]);

    assert_eq!(input.int::<u8>().unwrap(), 7);
    input.each_case_until("0", |_, _| panic!("there is no case")).unwrap();
    assert_eq!(input.int::<u8>().unwrap(), 8);
}

#[test]
fn an_error_about_a_line_has_its_place_and_fits_a_box() {
    let refuse = || -> Result<(), Box<dyn std::error::Error>> {
        let mut input = reader("a\nbc\nd\n");
        let lines = [input.line()?, input.line()?];
        Err(input.error("a letter", &lines[1]))?
    };
    assert_eq!(refuse().unwrap_err().to_string(), "line 2, column 3: expected a letter, found bc");
}
