use crate::judge::report::{counted, indent};

pub fn diagnose(input: &str, _expected: &str, _actual: &str) -> Option<String> {
    let numbers = counted(input.split_whitespace().count(), "number");
    Some(format!("There are {numbers} to add:\n{}", indent(input)))
}
