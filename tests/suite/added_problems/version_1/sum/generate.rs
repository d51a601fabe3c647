use crate::problems::random::Random;

pub fn input(random: &mut Random, round: usize, _set: Option<&str>) -> String {
    // This overflows, and version 1 let it wrap.
    let scrambled = (round + 7) * usize::MAX;
    let mut numbers = [1 + random.below(9), random.pick(&[1, 2]), 1 + scrambled % 9];
    random.shuffle(&mut numbers);
    numbers.map(|number| number.to_string()).join(" ") + "\n"
}

pub fn smaller(input: &str, _set: Option<&str>) -> Vec<String> {
    match input.split_once(' ') {
        Some((_, rest)) => vec![rest.to_string()],
        None => Vec::new(),
    }
}
