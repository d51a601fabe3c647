//! The Clocks, with the mistake that the environment variable `MISTAKE` names, or with none.

use std::collections::VecDeque;
use std::{env, fs, io};

type Board = [usize; 9];

fn main() {
    let mistake = env::var("MISTAKE").unwrap_or_default();
    let input = match &*mistake {
        "files-only" => fs::read_to_string("clocks.in").unwrap(),
        _ => io::read_to_string(io::stdin()).unwrap(),
    };
    let dials: Vec<usize> = input
        .split_whitespace()
        .map(|dial| dial.parse().unwrap())
        .collect();
    let quarter = if mistake == "quarter-turns-only" {
        1
    } else {
        3
    };
    let board: Board = std::array::from_fn(|clock| dials[clock] / quarter % 4);

    let mut moves = match &*mistake {
        "ordered-sequences" => (0..).find_map(|depth| deepen(board, depth)).unwrap(),
        "breadth-first" => breadth_first(board),
        "even-pivot" => eliminate(board, |entry| entry), // the largest, as for real numbers
        _ => eliminate(board, |entry| entry % 2),
    };
    match &*mistake {
        "descending" => moves.reverse(),
        "needless-moves" => moves.extend([9; 4]),
        "each-move-once" => moves.dedup(),
        "numbered-from-0" => moves.iter_mut().for_each(|number| *number -= 1),
        _ => {}
    }
    let words: Vec<String> = moves.iter().map(usize::to_string).collect();
    let line = words.join(" ");
    match &*mistake {
        "leading-space" => println!(" {line}"),
        "trailing-space" => println!("{line} "),
        "no-final-newline" => print!("{line}"),
        "crlf" => println!("{line}\r"),
        "a-move-a-line" => println!("{}", words.join("\n")),
        "needs-a-first-move" => println!("{}{}", words[0], &line[1..]),
        "files-only" => fs::write("clocks.out", line + "\n").unwrap(),
        _ => println!("{line}"),
    }
}

fn turned(mut board: Board, number: usize) -> Board {
    let clocks = "ABDE ABC BCEF ADG BDEFH CFI DEGH GHI EFHI"
        .split(' ')
        .nth(number - 1)
        .unwrap();
    for clock in clocks.bytes().map(|letter| usize::from(letter - b'A')) {
        board[clock] = (board[clock] + 1) % 4;
    }
    board
}

fn deepen(board: Board, depth: usize) -> Option<Vec<usize>> {
    if depth == 0 {
        return (board == [0; 9]).then(Vec::new);
    }
    (1..=9)
        .find_map(|number| Some([vec![number], deepen(turned(board, number), depth - 1)?].concat()))
}

fn breadth_first(board: Board) -> Vec<usize> {
    let mut queue = VecDeque::from([(board, Vec::new())]);
    loop {
        let (board, moves) = queue.pop_front().unwrap();
        if board == [0; 9] {
            return moves;
        }
        queue.extend(
            (1..=9).map(|number| (turned(board, number), [&moves[..], &[number]].concat())),
        );
    }
}

/// A row for each clock: what each move does to it, and then what it lacks.
fn eliminate(board: Board, merit: fn(usize) -> usize) -> Vec<usize> {
    let entry = |clock: usize, column| match column {
        9 => (4 - board[clock]) % 4,
        _ => turned([0; 9], column + 1)[clock],
    };
    let mut rows: [[usize; 10]; 9] =
        std::array::from_fn(|clock| std::array::from_fn(|column| entry(clock, column)));
    for at in 0..9 {
        let chosen = (at..9)
            .rev()
            .max_by_key(|&row| merit(rows[row][at]))
            .unwrap();
        rows.swap(at, chosen);
        let pivot = rows[at].map(|entry| entry * rows[at][at] % 4);
        rows = rows.map(|row| std::array::from_fn(|c| (row[c] + (4 - row[at]) * pivot[c]) % 4));
        rows[at] = pivot;
    }
    (0..9).flat_map(|at| vec![at + 1; rows[at][9]]).collect()
}
