pub fn answer(input: &str) -> Option<String> {
    let mut sum = 0;
    for word in input.split_whitespace() {
        sum += word.parse::<u32>().ok()?;
    }
    Some(format!("{sum}\n"))
}
