//! The last lines of `make practice`.

use super::{practise_script, practise_source, Repo, FAILED};

#[test]
fn the_result_comes_last_and_counts_the_other_sets() {
    let repo = Repo::new();
    let untidy = practise_script(&repo, "printf '4 5 8 9'", "");
    let others = "1 case in other sets not run";
    assert_eq!(
        untidy.says("warning").last_line(),
        format!("1 of 1 case passed; {others}")
    );
    let broken = practise_source(&repo, "a.rs", "(", "");
    let result = format!("CE, it does not compile: 0 of 1 case got a verdict; {others}");
    assert_eq!(broken.last_line(), result);
    let killed = practise_script(&repo, "kill -KILL $$", "");
    assert!(killed.last_line().starts_with("no result"), "{killed:?}");
}

#[test]
fn it_stays_short_and_each_group_gets_a_line() {
    let repo = Repo::new();
    for number in 0..30 {
        let name = format!("clocks/secret/g{}/a-long-name-{number}", number / 20);
        repo.add_case(&name, "1\n", "1\n");
    }
    let outcome = practise_script(&repo, "echo 4 5 8 9", "");
    let last: Vec<&str> = outcome.exits(FAILED).stdout.lines().rev().take(4).collect();
    assert_eq!(last[3], "(top level): 1 of 1 case passed");
    assert!(last[2].starts_with("secret/g0: 0 of 20 cases passed"));
    assert!(last[1].starts_with("secret/g1: 0 of 10 cases passed"));
    assert!(last[0].starts_with("1 of 31 cases passed; failed: secret/g0/a-long-name-0 (WA)"));
    assert!(
        last[0].len() <= 160 && last[0].contains(" and 28 more"),
        "{last:?}"
    );

    let stopped = practise_script(&repo, "echo 4 5 8 9", "STOP=1");
    assert_eq!(stopped.exits(FAILED).stdout.matches("WA  ").count(), 1);
    assert!(stopped.last_line().contains("29 not run after STOP"));
}
